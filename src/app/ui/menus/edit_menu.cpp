#include "app/ui/menus/items.hpp"

namespace yokotame::app {

void draw_edit_menu(App& app) {
  menu_item(app, Command::undo, nullptr, !app.session.undo_stack.undo_name().empty());
  menu_item(app, Command::redo, nullptr, !app.session.undo_stack.redo_name().empty());
}

}  // namespace yokotame::app
