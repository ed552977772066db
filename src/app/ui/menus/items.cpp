#include "app/ui/menus/items.hpp"

namespace yokotame::app {

void menu_item(App& app, Action action, bool checked, bool enabled) {
  const std::string key = app.keymap.shortcut(action);
  if (ImGui::MenuItem(info_of(action).label, key.c_str(), checked, enabled)) app.perform(action);
}

void menu_item(App& app, Command command, const char* label, bool enabled) {
  if (label == nullptr) label = info_of(command).label;
  if (ImGui::MenuItem(label, shortcut_of(command).c_str(), false, enabled)) app.run(command);
}

}  // namespace yokotame::app
