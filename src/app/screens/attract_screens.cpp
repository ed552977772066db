#include "app/screens/attract_screens.hpp"

#include "app/ui/card.hpp"
#include "platform/files.hpp"

namespace yokotame::app {

void ScoresScreen::advance(int ticks, Sound& /*sound*/) {
  age_ += ticks;
  if (age_ >= kStillScreenFrames) cabinet_.show_title();
}

TouchControls ScoresScreen::touch_controls() const {
  const bool just_played = stack().session().timeline.over();
  return {{{"menu"}, {just_played ? "review" : "past-games"}, kWatchKey, {"free-play"}}};
}

Drawing ScoresScreen::draw() {
  const bool by_touch = stack().game().commands.control == Control::touch;
  return still_drawing(draw_scores(age_, cabinet_.scores(), new_place, by_touch));
}

void ScoresScreen::draw_windows(const Layout& layout) {
  const std::vector<HighScore> best = cabinet_.scores().entries();
  for (int place = 0; place < std::ssize(best); ++place) {
    if (!best[place].movie.empty() &&
        hot_spot("score " + std::to_string(place), layout.on_screen(score_row(place)),
                 tr("Watch this game"))) {
      cabinet_.watch_past_game(path_from_utf8(best[place].movie));
    }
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

void TitleScreen::draw_windows(const Layout& layout) {
  Commands& commands = stack().game().commands;
  if (hot_spot("title", layout.on_screen(kTitlePlate.grown(4))))
    commands.run(cabinet_.credits() == 0 ? "coin" : "start-1");
  if (hot_spot("watch", layout.on_screen(kTitleWatchPrompt))) commands.run("back");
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
  if (demo_.narrow()) {
    draw_demo_heading(drawing.picture, demo_.cells_of(0));
  } else {
    draw_demo_captions(drawing.picture, age_, cabinet_.prompts());
  }
  return drawing;
}

void DemoScreen::draw_windows(const Layout& layout) {
  if (!demo_.narrow() && hot_spot("coin", layout.on_screen(kDemoCoinPrompt)))
    demo_.commands.run("coin");
}

}  // namespace yokotame::app
