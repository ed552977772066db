#include "app/ui/menus.hpp"

#include <fmt/format.h>

#include "app/arcade/power_on_route.hpp"
#include "app/ui/theme.hpp"

namespace yokotame::app {
namespace {

/// A notice longer than this tells of trouble, and is not pushed aside by the next.
constexpr std::size_t kLongNotice = 80;
constexpr std::size_t kMaxWaitingNotices = 4;

int reading_ticks(const std::string& notice) {
  return std::min(120 + 3 * static_cast<int>(notice.size()), 720);
}

std::string status_line(const App& app, double frames_a_second) {
  const Session& session = app.session;
  std::string status;
  if (!app.speaker.present() || app.store.settings().mute) status += "no sound  ·  ";
  if (session.playback.speed() != 0)
    status += "speed " + speed_name(session.playback.speed()) + "  ·  ";
  if (!app.arcade.animating()) {
    if (session.timeline.movie_ended()) return status + "end of the movie";
    if (session.playback.paused()) return status + "paused";
    if (session.timeline.over()) return status + "game over";
  }
  return status + (frames_a_second < 1 ? "running" : fmt::format("{:.0f} fps", frames_a_second));
}

}  // namespace

bool Menus::advance(int ticks) {
  const std::string before = notice();
  for (std::string& fresh : app_.session.notices.take()) {
    std::erase_if(notices_,
                  [&](const auto& old) { return old.size() < kLongNotice || old == fresh; });
    if (notices_.size() == kMaxWaitingNotices) notices_.pop_front();
    if (notices_.empty()) notice_age_ = 0;
    notices_.push_back(std::move(fresh));
  }
  if (!notices_.empty()) notice_age_ += ticks;
  if (!notices_.empty() && notice_age_ > reading_ticks(notices_.front())) {
    notices_.pop_front();
    notice_age_ = 0;
  }
  return notice() != before;
}

void Menus::draw(const Layout& layout, double frames_a_second) {
  if (ImGui::BeginMainMenuBar()) {
    const auto menu = [](const char* name, const auto& draw_items) {
      if (!ImGui::BeginMenu(name)) return;
      draw_items();
      ImGui::EndMenu();
    };
    menu("File", [&] {
      app_.debugger.draw_file_menu();
      ImGui::Separator();
      item(Action::screenshot);
      if (ImGui::MenuItem("Quit", "Ctrl+Q")) app_.quit = true;
    });
    menu("Game", [&] { draw_game_menu(); });
    menu("Debug", [&] { app_.debugger.draw_debug_menu(); });
    menu("View", [&] { draw_view_menu(); });
    menu("Sound", [&] { draw_sound_menu(); });
    if (ImGui::MenuItem("Keys")) settings_open_ = !settings_open_;
    draw_status(layout, frames_a_second);
    ImGui::EndMainMenuBar();
  }
  if (settings_open_) draw_settings(layout);
  if (settings_open_) return;
  keyboard_.rebind(std::nullopt);
  app_.pads.rebind(std::nullopt);
}

void Menus::item(Action action, bool checked) {
  if (ImGui::MenuItem(info_of(action).label, app_.keymap.shortcut(action).c_str(), checked)) {
    app_.perform(action);
  }
}

void Menus::draw_game_menu() {
  if (ImGui::MenuItem("Restart", "Ctrl+R")) app_.restart();
  const bool hands = app_.session.timeline.mode().has(Option::hand);
  item(Action::switch_rules, !hands);
  ImGui::BeginDisabled(!hands);
  item(Action::top_speed);
  item(Action::switch_hand);
  item(Action::versus);
  const std::string shifted = app_.keymap.shortcut(Action::versus, true);
  if (ImGui::MenuItem("Naive beside human", shifted.c_str())) app_.perform(Action::versus, true);
  draw_wells_menu();
  ImGui::EndDisabled();
  if (ImGui::MenuItem("Play beside the AI")) app_.arcade.challenge();
  ImGui::Separator();
  for (const Action action : {Action::coin, Action::start_1, Action::start_2, Action::take_over}) {
    item(action);
  }
  item(Action::hints, app_.settings().hints);
  ImGui::Separator();
  if (ImGui::MenuItem("Watch the power-on route")) {
    app_.arcade.show_game();
    app_.session.editor.play_movie(power_on_route());
    app_.session.playback.set_paused(false);
  }
  if (ImGui::MenuItem("Best ten")) app_.arcade.attract(Screen::scores);
  if (ImGui::MenuItem("Title and demo")) app_.arcade.attract(Screen::title);
}

void Menus::draw_wells_menu() {
  if (!ImGui::BeginMenu("Wells on one lever")) return;
  constexpr std::array<const char*, kMaxWells> kCounts = {"One", "Two", "Three", "Four"};
  for (int count = 1; count <= kMaxWells; ++count) {
    const bool chosen = app_.session.timeline.player(0).wells == count;
    if (ImGui::MenuItem(kCounts[count - 1], nullptr, chosen)) app_.wire_lever(count);
  }
  ImGui::Separator();
  item(Action::more_wells);
  ImGui::EndMenu();
}

void Menus::draw_view_menu() {
  Settings& settings = app_.settings();
  item(Action::panel, settings.panel);
  ImGui::MenuItem("Control deck", nullptr, &settings.deck);
  ImGui::MenuItem("List of keys", nullptr, &settings.key_list);
  ImGui::Separator();
  ImGui::MenuItem("Scanlines", nullptr, &settings.scanlines);
  if (ImGui::MenuItem("Full screen", "Alt+Enter", settings.full_screen)) {
    app_.perform(Action::full_screen);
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

void Menus::draw_sound_menu() {
  Settings& settings = app_.settings();
  if (!app_.speaker.present()) ImGui::TextDisabled("No sound card was found");
  item(Action::mute, settings.mute);
  ImGui::MenuItem("Music", nullptr, &settings.music);
  ImGui::SliderInt("Volume", &settings.volume, 0, kMaxVolume, "%d%%", ImGuiSliderFlags_AlwaysClamp);
  item(Action::quieter);
  item(Action::louder);
}

void Menus::draw_status(const Layout& layout, double frames_a_second) {
  const float gap = ImGui::GetFontSize();
  const std::string status = status_line(app_, frames_a_second);
  const float status_x = ImGui::GetWindowWidth() - ImGui::CalcTextSize(status.c_str()).x - gap;
  const float notice_x = ImGui::GetCursorPosX() + gap;
  const std::string text = notice();
  const bool fits = notice_x + ImGui::CalcTextSize(text.c_str()).x + gap < status_x;
  const ImVec4 accent = ImGui::ColorConvertU32ToFloat4(imgui_colour(kAccentColour));
  if (fits) {
    ImGui::SetCursorPosX(notice_x);
    ImGui::TextColored(accent, "%s", text.c_str());
  }
  ImGui::SetCursorPosX(std::max(status_x, notice_x));
  ImGui::TextDisabled("%s", status.c_str());
  if (fits || text.empty()) return;

  // It goes at the foot of the window, where it hides least.
  ImGui::SetNextWindowPos({0, ImGui::GetIO().DisplaySize.y}, ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSize(imgui_point(layout.picture.right() + layout.picture.x, 0));
  ImGui::Begin("Notice", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PushTextWrapPos();
  ImGui::TextColored(accent, "%s", text.c_str());
  ImGui::PopTextWrapPos();
  ImGui::End();
}

}  // namespace yokotame::app
