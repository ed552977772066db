#include "app/ui/splitter.hpp"

#include <algorithm>

#include "app/ui/widgets.hpp"

namespace yokotame::app {

void draw_splitter(const Layout& layout, float ui_scale, int& panel_width) {
  const Rect panel = layout.panel;
  if (panel.x == 0) return;  // It is hidden, or below the picture.
  const float reach = ui::em(0.25F);
  const ui::Box edge = {panel.x - reach, static_cast<float>(panel.y), 2 * reach,
                        static_cast<float>(panel.h)};
  ImGui::SetNextWindowPos(edge.min());
  ImGui::SetNextWindowSize({edge.w, edge.h});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("splitter", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  ImGui::InvisibleButton("edge", {edge.w, edge.h});
  const bool held = ImGui::IsItemActive();
  const bool lit = held || ImGui::IsItemHovered();
  if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (lit && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    panel_width = 0;
  } else if (held && ImGui::IsMouseDragging(ImGuiMouseButton_Left) && ImGui::IsMousePosValid()) {
    const auto width = static_cast<int>((panel.right() - ImGui::GetMousePos().x) / ui_scale);
    panel_width = std::clamp(width, kMinPanelWidth, kMaxPanelWidth);
  }
  const float grip = lit ? edge.h : ui::em(3);
  ui::fill({edge.centre().x, edge.centre().y - grip / 2, reach * 3 / 4, grip},
           lit ? ui::kAmber : ui::kMuted);
  ImGui::End();
}

}  // namespace yokotame::app
