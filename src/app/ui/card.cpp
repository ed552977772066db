#include "app/ui/card.hpp"

#include "app/ui/theme.hpp"
#include "app/ui/widgets.hpp"
#include "text/message.hpp"

namespace yokotame::app {

void draw_card(const Card& card, const std::function<void()>& draw_contents) {
  const Rect place = card.place;
  const auto width = static_cast<float>(place.w);
  const float room = ImGui::GetIO().DisplaySize.y - static_cast<float>(place.y);
  ui::begin_panels();
  ImGui::SetNextWindowPos(imgui_point(place.x, card.at_bottom ? place.bottom() : place.y),
                          ImGuiCond_Always, {0, card.at_bottom ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(room, ui::em(4))});
  ImGui::PushStyleColor(ImGuiCol_Border, imgui_colour(kAccentColour));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::em(0.6F), ui::em(0.55F)});
  ImGui::Begin(card.id, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing |
                   (card.takes_clicks ? 0 : ImGuiWindowFlags_NoInputs));
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  draw_contents();
  ImGui::End();
  ui::end_panels();
}

bool card_title(std::string_view title) {
  const ImVec2 start = ImGui::GetCursorPos();
  const float right = start.x + ImGui::GetContentRegionAvail().x - ui::em();
  ImGui::SetCursorPosX(right);
  const ui::Box cross = ui::canvas("close", ui::em(), ui::em());
  const bool clicked = ImGui::IsItemClicked();
  ui::text_at({cross.centre().x, cross.y}, "×", ImGui::IsItemHovered() ? ui::kText : ui::kMuted,
              0.5F);
  ui::tip(tr("Close (Escape)"));
  ImGui::SetCursorPos(start);
  ImGui::PushTextWrapPos(right);
  ui::text(title, ui::kAmber);
  ImGui::PopTextWrapPos();
  return clicked;
}

bool card_button(const char* label, std::string_view key, bool main) {
  const ui::Box box = ui::canvas(label, 0, ImGui::GetFrameHeight());
  const bool hovered = ImGui::IsItemHovered();
  const ImU32 rest = ImGui::GetColorU32(hovered ? ImGuiCol_ButtonHovered : ImGuiCol_Button);
  ui::fill(box, main ? ui::faded(ui::kAmber, hovered ? 1 : 0.9F) : rest);
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ui::text_at({box.x + padding.x, box.y + padding.y}, label, main ? ui::kInset : ui::kText);
  if (ui::text_width(label) + ui::text_width(key) + 3 * padding.x < box.w)
    ui::text_at({box.right() - padding.x, box.y + padding.y}, key, main ? ui::kFaint : ui::kMuted,
                1);
  return ImGui::IsItemClicked();
}

void card_figure(std::string_view label, std::string_view value) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ui::text_at({at.x + ImGui::GetContentRegionAvail().x, at.y}, value, ui::kText, 1);
  ui::text(label, ui::kMuted);
}

}  // namespace yokotame::app
