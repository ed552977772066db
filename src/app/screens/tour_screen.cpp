#include "app/screens/tour_screen.hpp"

#include "art/tour/screens.hpp"
#include "yokotame/rules.hpp"

namespace yokotame::app {
namespace {

void start_top_speed_game(Session& session) {
  session.playback.set_speed(0);
  session.playback.set_paused(false);
  session.editor.restart({.level = sega::kTopSpeedLevel}, {PlayerConfig{}});
}

}  // namespace

void start_with_tour(TourStart when, ScreenStack& screens, GameScreen& game) {
  Chrome& chrome = screens.game().chrome;
  if (when == TourStart::never || (when == TourStart::if_unseen && chrome.settings.tour_seen))
    return;
  if (when == TourStart::if_unseen) start_top_speed_game(screens.game().session);
  chrome.held_back = {.panel = true, .key_list = true};
  screens.push<TourScreen>(game, true);
}

void TourScreen::enter() {
  chrome_.picture_only = true;
  chrome_.settings.tour_seen = true;
}

bool TourScreen::interrupt() {
  close();
  if (ready_) game_.invite();
  return true;
}

void TourScreen::advance(int ticks, Sound& sound) {
  const TourTime before = script_.at(tick_);
  tick_ += ticks;
  const TourTime now = script_.at(tick_);
  if (now.shot->beat == before.shot->beat) {
    const Take& take = script_.take(now.shot->beat);
    const int last = std::min(now.frame(), take.last_frame());
    for (int frame = before.frame() + 1; frame <= last; ++frame)
      add_cues(sound.cues, take.at(frame).events);
  }
  if (tick_ < script_.length()) return;
  if (!std::exchange(ready_, true)) start_top_speed_game(game_.view()->session);
  interrupt();
}

Drawing TourScreen::draw() {
  Drawing drawing = still_drawing(draw_tour_picture(script_, tick_));
  draw_tour_progress(drawing.picture, script_, tick_,
                     chrome_.by_touch ? tr("A TAP SKIPS") : tr("ANY KEY SKIPS"));
  drawing.deck = draw_tour_deck(script_, tick_);
  return drawing;
}

}  // namespace yokotame::app
