#include "app/ui/menus/items.hpp"

namespace yokotame::app {

void draw_coach_menu(App& app) {
  menu_item(app, Action::hints, app.settings().hints);
}

}  // namespace yokotame::app
