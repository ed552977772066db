#include "app/coach/card.hpp"

#include "app/app.hpp"
#include "app/ui/theme.hpp"
#include "app/ui/widgets.hpp"
#include "app/window/layout.hpp"

namespace yokotame::app {

void begin_coach_card(const App& app, const Layout& layout) {
  // It stands under the score, and stops short of the well's frame.
  constexpr int kMargin = 5;
  constexpr int kFrame = 12;
  const Rect well = app.cells_of(0);
  const Rect room = layout.on_screen({kMargin, well.y - 6, well.x - kFrame - kMargin, well.h});
  const float width = std::clamp<float>(room.w, ui::em(9), ui::em(22));
  const float top = room.y;
  ui::begin_panels();
  ImGui::SetNextWindowPos({std::max<float>(room.right() - width, layout.picture.x), top});
  ImGui::SetNextWindowSizeConstraints(
      {width, 0}, {width, std::max(ImGui::GetIO().DisplaySize.y - top, ui::em(4))});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, imgui_colour(kPanelColour));
  ImGui::PushStyleColor(ImGuiCol_Border, ui::kFaint);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::em(0.6F), ui::em(0.55F)});
  ImGui::Begin("coach", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor(2);
}

void end_coach_card() {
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
  ui::tip("Close (Escape)");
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

void card_speeds(App& app) {
  constexpr std::array<std::string_view, 3> kSpeeds = {"Full speed", "½", "¼"};
  int slowing = -app.session.playback.speed();
  if (ui::segments("speed", kSpeeds, slowing)) app.session.playback.set_speed(-slowing);
}

}  // namespace yokotame::app
