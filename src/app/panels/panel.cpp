#include "app/panels/panel.hpp"

#include "app/panels/widgets.hpp"

namespace yokotame::app {

bool may_show_help(PanelContext& context) {
  if (!context.unaided()) return true;
  ui::wrapped(
      "You are playing unaided. Looking at this panel keeps the game out of the high scores.",
      ui::kMuted);
  if (ImGui::Button("Look anyway")) context.session.mark_helped();
  return false;
}

}  // namespace yokotame::app
