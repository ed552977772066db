#include "app/ui/panels/panel.hpp"

#include "app/ui/widgets.hpp"

namespace yokotame::app {

std::string PanelContext::with_key(std::string_view words, Action action, bool shifted) const {
  const std::string key = keymap.shortcut(action, shifted);
  return std::string(words) + (key.empty() ? "" : " (" + key + ")");
}

bool may_show_help(PanelContext& context) {
  if (!context.unaided()) return true;
  ui::wrapped(
      "You are playing unaided. Looking at this panel keeps the game out of the high scores.",
      ui::kMuted);
  if (ImGui::Button("Look anyway")) context.session.timeline.unrank();
  return false;
}

}  // namespace yokotame::app
