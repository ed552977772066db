#include "app/ui/menus/items.hpp"

namespace yokotame::app {

void draw_sound_menu(App& app) {
  Settings& settings = app.settings();
  if (!app.speaker.present()) ImGui::TextDisabled("No sound card was found");
  menu_item(app, Action::mute, settings.mute);
  ImGui::MenuItem("Music", nullptr, &settings.music);
  ImGui::SliderInt("Volume", &settings.volume, 0, kMaxVolume, "%d%%", ImGuiSliderFlags_AlwaysClamp);
  menu_item(app, Action::quieter);
  menu_item(app, Action::louder);
}

}  // namespace yokotame::app
