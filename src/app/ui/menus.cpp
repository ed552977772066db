#include "app/ui/menus.hpp"

#include <fmt/format.h>

#include "app/ui/key_settings.hpp"
#include "app/ui/menus/items.hpp"
#include "app/ui/widgets.hpp"

namespace yokotame::app {
namespace {

std::string status_line(const App& app, double frames_a_second) {
  const Session& session = app.session;
  std::string status;
  if (!app.speaker.present() || app.store.settings().mute) status += "no sound  ·  ";
  if (session.playback.speed() != 0)
    status += "speed " + speed_name(session.playback.speed()) + "  ·  ";
  if (!app.arcade.animating() && !app.tour.playing()) {
    if (session.timeline.movie_ended()) return status + "end of the movie";
    if (session.playback.paused()) return status + "paused";
    if (session.timeline.over()) return status + "game over";
  }
  return status + (frames_a_second < 1 ? "running" : fmt::format("{:.0f} fps", frames_a_second));
}

}  // namespace

void Menus::draw(const Layout& layout, double frames_a_second) {
  if (ImGui::BeginMainMenuBar()) {
    if (ImGui::GetWindowWidth() >= ui::em(32)) {
      draw_menus();
    } else if (ImGui::BeginMenu("Menu")) {
      draw_menus();
      ImGui::EndMenu();
    }
    const std::string status = status_line(app_, frames_a_second);
    const float x = ImGui::GetWindowWidth() - ui::text_width(status) - ui::em();
    ImGui::SetCursorPosX(std::max(x, ImGui::GetCursorPosX()));
    ImGui::TextDisabled("%s", status.c_str());
    ImGui::EndMainMenuBar();
  }
  help_.draw(layout);
  if (key_settings_open_) draw_key_settings(app_, keyboard_, layout, key_settings_open_);
  if (key_settings_open_) return;
  keyboard_.rebind(std::nullopt);
  app_.pads.rebind(std::nullopt);
}

void Menus::draw_menus() {
  const auto menu = [&](const char* name, const auto& draw_items) {
    if (!ImGui::BeginMenu(name)) return;
    draw_items(app_);
    ImGui::EndMenu();
  };
  menu("File", draw_file_menu);
  menu("Edit", draw_edit_menu);
  menu("Game", draw_game_menu);
  menu("Coach", draw_coach_menu);
  menu("Debug", [](App& app) {
    menu_item(app, Action::panel, app.shown().panel);
    ImGui::Separator();
    app.debugger.draw_debug_menu();
  });
  menu("View", draw_view_menu);
  menu("Sound", draw_sound_menu);
  if (ImGui::MenuItem("Keys")) key_settings_open_ = !key_settings_open_;
  menu("Help", [&](App&) { help_.draw_menu(); });
}

}  // namespace yokotame::app
