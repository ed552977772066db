#include <fmt/format.h>

#include "app/ui/menus/items.hpp"

namespace yokotame::app {

void draw_view_menu(App& app) {
  Settings& settings = app.settings();
  menu_item(app, Action::panel, settings.panel);
  ImGui::MenuItem("Control deck", nullptr, &settings.deck);
  ImGui::MenuItem("List of keys", nullptr, &settings.key_list);
  ImGui::Separator();
  ImGui::MenuItem("Scanlines", nullptr, &settings.scanlines);
  if (ImGui::MenuItem("Full screen", "Alt+Enter", settings.full_screen)) {
    app.perform(Action::full_screen);
  }
  if (!ImGui::BeginMenu("UI scale")) return;
  for (const int percent : {0, kMinUiScale, 100, 125, 150, 175, 200, 250, kMaxUiScale}) {
    const std::string label = percent == 0 ? "To suit the screen" : fmt::format("{}%", percent);
    if (ImGui::MenuItem(label.c_str(), nullptr, settings.ui_scale == percent)) {
      settings.ui_scale = percent;
    }
  }
  ImGui::EndMenu();
}

}  // namespace yokotame::app
