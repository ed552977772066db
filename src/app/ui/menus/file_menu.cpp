#include "app/files/files.hpp"
#include "app/link.hpp"
#include "app/ui/menus/items.hpp"
#include "app/ui/widgets.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"

namespace yokotame::app {
namespace {

void draw_recent_files(App& app, const Files& files) {
  if (!ImGui::BeginMenu("Recent")) return;
  const RecentFiles recent = files.recent_files();
  if (recent.empty()) ImGui::TextDisabled("None yet");
  for (const std::string& path : recent) {
    // A name is drawn apart from the item, since ImGui would hide what follows a "##".
    const std::string name = utf8(path_from_utf8(path).filename());
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::PushID(path.c_str());
    if (ImGui::Selectable("", false, ImGuiSelectableFlags_None,
                          {std::max(ui::text_width(name), ui::em(12)), 0})) {
      app.open(path_from_utf8(path));
    }
    ImGui::PopID();
    ui::tip(path);
    ui::text_at(at, name);
  }
  ImGui::EndMenu();
}

}  // namespace

void draw_file_menu(App& app) {
  auto& files = app.feature<Files>();
  menu_item(app, Command::open);
  if (host().has_paths) draw_recent_files(app, files);
  if (ImGui::MenuItem("Past games…")) files.show_past_games();
  if (ImGui::MenuItem("Unsaved work…", nullptr, false, files.has_other_unsaved()))
    files.show_unsaved();
  ImGui::Separator();
  menu_item(app, Command::save);
  menu_item(app, Command::save_as);
  if (host().has_links && ImGui::MenuItem("Copy link", "Ctrl+K")) copy_link_to(app.session);
  ImGui::Separator();
  app.debugger.draw_file_menu();
  ImGui::Separator();
  menu_item(app, Action::screenshot);
  if (host().can_quit) menu_item(app, Command::quit);
}

}  // namespace yokotame::app
