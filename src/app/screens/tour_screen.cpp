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

TourScreen::TourScreen(GameScreen& game, bool ready) : game_(game), ready_(ready) {
  on("pause", [this] { paused_ = !paused_; });
  on("step", [this] { step(1, false); });
  on("step-back", [this] { step(-1, false); });
  on("step-piece", [this] { step(1, true); });
  on("step-piece-back", [this] { step(-1, true); });
  on("back", [this] { interrupt(); });
}

void TourScreen::leave() {
  chrome_.picture_only = false;
  chrome_.settings.tour_seen = true;
}

void TourScreen::step(int way, bool whole_shot) {
  const auto place = [&](int tick) {
    const TourTime time = script_.at(tick);
    return std::pair(time.shot, whole_shot ? 0 : time.frame());
  };
  paused_ = true;
  const auto from = place(tick_);
  while (place(tick_) == from && tick_ + way >= 0 && tick_ + way < script_.length()) tick_ += way;
  while (tick_ > 0 && place(tick_) != from && place(tick_ - 1) == place(tick_)) --tick_;
}

bool TourScreen::interrupt() {
  close();
  if (ready_) game_.invite();
  return true;
}

void TourScreen::advance(int ticks, Sound& sound) {
  if (paused_) return;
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

bool TourScreen::tall() const {
  return chrome_.narrow && has_tall_picture(time().shot->beat);
}

PictureShape TourScreen::shape() const {
  return tall() ? PictureShape{kTallTourSize, kTallTourSize.x, kPictureWidth} : PictureShape{};
}

TouchControls TourScreen::touch_controls() const {
  return {
      {{"back", msg("SKIP")}, {"step-back"}, {"step"}, paused_ ? kResumeKey : TouchKey{"pause"}}};
}

Drawing TourScreen::draw() {
  const Commands& commands = game_.view()->commands;
  std::vector<std::string> hints;
  if (!chrome_.touch_layout()) {
    hints = {
        tr(paused_ ? msg("{pause} GOES ON, {step} STEPS") : msg("{pause} PAUSES, {step} STEPS"),
           {{"pause", commands.prompt("pause")}, {"step", commands.prompt("step")}}),
        tr("ANY OTHER KEY SKIPS")};
  }
  Drawing drawing = still_drawing(draw_tour_picture(script_, tick_, tall()));
  draw_tour_progress(drawing.picture, script_, tick_, hints);
  drawing.deck = draw_tour_deck(script_, tick_);
  return drawing;
}

}  // namespace yokotame::app
