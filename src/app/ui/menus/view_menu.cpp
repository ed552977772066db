#include <fmt/format.h>

#include "app/ui/menus/items.hpp"

namespace yokotame::app {

void draw_view_menu(App& app) {
  Settings& settings = app.settings();
  const Settings shown = app.shown();
  menu_item(app, Action::panel, shown.panel);
  ImGui::MenuItem("Control deck", nullptr, &settings.deck);
  if (ImGui::MenuItem("List of keys", nullptr, shown.key_list)) {
    settings.key_list = !shown.key_list;
    app.held_back.key_list = false;
  }
  ImGui::MenuItem("Call-outs and trail", nullptr, &settings.call_outs);
  ImGui::Separator();
  ImGui::MenuItem("Scanlines", nullptr, &settings.scanlines);
  ImGui::MenuItem("Scale by whole multiples", nullptr, &settings.whole_scale);
  if (ImGui::MenuItem("Full screen", "Alt+Enter", shown.full_screen)) {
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
