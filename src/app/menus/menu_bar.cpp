#include "app/menus/menus.hpp"

namespace yokotame::app {
namespace {

void draw_items(Commands& commands, const std::vector<const Section*>& sections) {
  for (const Section* section : sections) {
    const bool nested = !section->submenu.empty();
    if (!nested && section != sections.front()) ImGui::Separator();
    if (nested && !ImGui::BeginMenu(tr(section->submenu))) continue;
    for (const Command& row : section->rows) menu_item(commands, row.id);
    if (nested) ImGui::EndMenu();
  }
}

void draw_menus(Commands& commands) {
  for (const Message menu : commands.menus()) {
    std::vector<const Section*> sections = commands.sections_of(menu);
    std::erase_if(sections, [](const Section* section) { return !section->in_bar; });
    if (sections.empty()) continue;
    if (sections.size() == 1 && sections.front()->rows.size() == 1) {
      draw_items(commands, sections);  // A menu of one item is that item.
    } else if (ImGui::BeginMenu(tr(menu))) {
      draw_items(commands, sections);
      ImGui::EndMenu();
    }
  }
}

float menus_width(const Commands& commands) {
  float width = 0;
  for (const Message menu : commands.menus()) {
    if (std::ranges::any_of(commands.sections_of(menu), &Section::in_bar))
      width += ui::text_width(tr(menu)) + 2 * ImGui::GetStyle().ItemSpacing.x;
  }
  return width;
}

}  // namespace

void draw_menu_bar(Commands& commands, const std::string& status) {
  if (!ImGui::BeginMainMenuBar()) return;
  if (ImGui::GetWindowWidth() >= menus_width(commands)) {
    draw_menus(commands);
  } else if (ImGui::BeginMenu(tr("Menu"))) {
    draw_menus(commands);
    ImGui::EndMenu();
  }
  const float x = ImGui::GetWindowWidth() - ui::text_width(status) - ui::em();
  if (x >= ImGui::GetCursorPosX()) {
    ImGui::SetCursorPosX(x);
    ImGui::TextDisabled("%s", status.c_str());
  }
  ImGui::EndMainMenuBar();
}

}  // namespace yokotame::app
