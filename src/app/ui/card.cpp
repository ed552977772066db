#include "app/ui/card.hpp"

#include <cmath>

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

void draw_sheet(const char* id, Rect place, const std::function<void()>& draw_contents) {
  ui::begin_panels();
  ImGui::SetNextWindowPos(imgui_point(place.x, place.y));
  ImGui::SetNextWindowSize(imgui_point(place.w, place.h));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::em(0.7F), ui::em(0.45F)});
  ImGui::PushStyleVar(ImGuiStyleVar_ScrollbarSize, ui::em(0.6F));
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar(2);
  draw_contents();
  ImGui::End();
  ui::end_panels();
}

bool hot_spot(std::string_view id, Rect place, std::string_view tip) {
  if (place.w <= 0 || place.h <= 0) return false;
  ImGui::SetNextWindowPos(imgui_point(place.x, place.y));
  ImGui::SetNextWindowSize(imgui_point(place.w, place.h));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin(("spot " + std::string(id)).c_str(), nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar(3);
  const ui::Box box = ui::canvas("spot", static_cast<float>(place.w), static_cast<float>(place.h));
  const bool clicked = ImGui::IsItemClicked();
  if (ImGui::IsItemHovered()) {
    ui::outline(box, ui::kAmber, ui::em(0.13F));
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  if (!tip.empty()) ui::tip(tip);
  ImGui::End();
  return clicked;
}

bool card_title(std::string_view title) {
  const ImVec2 start = ImGui::GetCursorPos();
  const float side = ui::target_height(1);
  const float right = start.x + ImGui::GetContentRegionAvail().x - side;
  const float inset = std::floor((side - ui::em()) / 2);
  ImGui::SetCursorPosX(right);
  const ui::Box cross = ui::canvas("close", side, side);
  const bool clicked = ImGui::IsItemClicked();
  if (ui::large_targets()) ui::fill(cross, ImGui::GetColorU32(ImGuiCol_Button));
  ui::text_at({cross.centre().x, cross.y + inset}, "×",
              ImGui::IsItemHovered() || ui::large_targets() ? ui::kText : ui::kMuted, 0.5F);
  if (!ui::large_targets()) ui::tip(tr("Close (Escape)"));
  const float below = ImGui::GetCursorPosY();
  ImGui::SetCursorPos({start.x, start.y + inset});
  ImGui::PushTextWrapPos(right);
  ui::text(title, ui::kAmber);
  ImGui::PopTextWrapPos();
  ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), below));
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
