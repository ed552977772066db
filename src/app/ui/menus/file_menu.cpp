#include "app/ui/menus/items.hpp"

namespace yokotame::app {

void draw_file_menu(App& app) {
  app.debugger.draw_file_menu();
  ImGui::Separator();
  menu_item(app, Action::screenshot);
  menu_item(app, Command::quit);
}

}  // namespace yokotame::app
