#include "app/screens/attract_screens.hpp"

#include "app/ui/theme.hpp"
#include "platform/files.hpp"

namespace yokotame::app {

void ScoresScreen::advance(int ticks, Sound& /*sound*/) {
  age_ += ticks;
  if (age_ >= kStillScreenFrames) cabinet_.show_title();
}

Drawing ScoresScreen::draw() {
  return still_drawing(draw_scores(age_, cabinet_.scores(), new_place));
}

void ScoresScreen::draw_windows(const Layout& layout) {
  const std::vector<HighScore>& best = cabinet_.scores().entries();
  for (int place = 0; place < std::ssize(best) && !ImGui::GetIO().WantCaptureMouse; ++place) {
    const Rect row = layout.on_screen(score_row(place));
    const ImVec2 min = imgui_point(row.x, row.y);
    const ImVec2 max = imgui_point(row.right(), row.bottom());
    if (best[place].movie.empty() || !ImGui::IsMouseHoveringRect(min, max, false)) continue;
    ImGui::GetBackgroundDrawList()->AddRect(min, max, ui::kAmber, 0, 0, 2);
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImGui::SetTooltip("%s", tr("Watch this game"));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
      cabinet_.watch_past_game(path_from_utf8(best[place].movie));
    return;
  }
}

TitleScreen::TitleScreen(Cabinet& cabinet) : AttractScreen(cabinet) {
  on("coin", [this] { cabinet_.add_credit(); });
}

void TitleScreen::advance(int ticks, Sound& /*sound*/) {
  age_ += ticks;
  if (age_ >= kStillScreenFrames && cabinet_.credits() == 0) cabinet_.show_demo();
}

Drawing TitleScreen::draw() {
  return still_drawing(draw_title(age_, cabinet_.prompts()));
}

DemoScreen::DemoScreen(Cabinet& cabinet, Snapshot game, SessionView& own)
    : AttractScreen(cabinet, &demo_), demo_(std::move(game), own) {
  on("review", [this] {
    close();
    demo_.commands.run("review");
  });
}

void DemoScreen::advance(int ticks, Sound& sound) {
  demo_.advance(ticks, sound);
  age_ += ticks;
  if (demo_.session.playback.paused() || demo_.session.timeline.version() != version_) {
    hand_over_game();
  } else if (age_ >= kDemoFrames || demo_.game_over_shown()) {
    cabinet_.show_scores();
  }
}

Drawing DemoScreen::draw() {
  Drawing drawing = demo_.draw();
  draw_demo_captions(drawing.picture, age_, cabinet_.prompts());
  return drawing;
}

}  // namespace yokotame::app
