#include "app/editing/edit_keys.hpp"
#include "app/editing/edit_tools.hpp"
#include "app/ui/menus/items.hpp"

namespace yokotame::app {
namespace {

void tool_items(App& app, std::initializer_list<Tool> tools) {
  for (const Tool tool : tools) {
    if (ImGui::MenuItem(kTools[static_cast<int>(tool)].label, shortcut_of(tool).c_str(), false,
                        app.debugger.tools().enabled(tool))) {
      app.feature<EditKeys>().use(tool);
    }
  }
}

void tool_menu(App& app, const char* label, std::initializer_list<Tool> tools) {
  if (!ImGui::BeginMenu(label)) return;
  tool_items(app, tools);
  ImGui::EndMenu();
}

}  // namespace

void draw_edit_menu(App& app) {
  menu_item(app, Command::undo, nullptr, !app.session.undo_stack.undo_name().empty());
  menu_item(app, Command::redo, nullptr, !app.session.undo_stack.redo_name().empty());
  ImGui::Separator();
  tool_items(app, {Tool::cut, Tool::copy, Tool::paste, Tool::paste_insert});
  ImGui::Separator();
  tool_items(app, {Tool::clear, Tool::delete_frames, Tool::insert, Tool::clone});
  ImGui::Separator();
  tool_menu(app, "Select", {Tool::select_all, Tool::select_piece, Tool::deselect});
  tool_menu(app, "Markers",
            {Tool::add_marker, Tool::previous_marker, Tool::next_marker, Tool::show_notes});
  ImGui::Separator();
  tool_items(app, {Tool::show_moved, Tool::replan, Tool::keep_moved});
  ImGui::Separator();
  tool_items(app, {Tool::export_clip});
}

}  // namespace yokotame::app
