#include "app/ui/menus.hpp"

#include <fmt/format.h>

#include "app/ui/menus/items.hpp"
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
    const auto menu = [&](const char* name, void (*draw_items)(App&)) {
      if (!ImGui::BeginMenu(name)) return;
      draw_items(app_);
      ImGui::EndMenu();
    };
    menu("File", draw_file_menu);
    menu("Edit", draw_edit_menu);
    menu("Game", draw_game_menu);
    menu("Coach", draw_coach_menu);
    menu("Debug", [](App& app) { app.debugger.draw_debug_menu(); });
    menu("View", draw_view_menu);
    menu("Sound", draw_sound_menu);
    if (ImGui::MenuItem("Keys")) settings_open_ = !settings_open_;
    draw_status(layout, frames_a_second);
    ImGui::EndMainMenuBar();
  }
  if (settings_open_) draw_settings(layout);
  if (settings_open_) return;
  keyboard_.rebind(std::nullopt);
  app_.pads.rebind(std::nullopt);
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
