#pragma once

#include "app/screens/game_screen.hpp"
#include "art/tour/script.hpp"

namespace yokotame::app {

/// Plays the tour, which has games of its own, and then invites the user to a live one.
class TourScreen : public Screen {
 public:
  /// Unless the game under it is `ready` for the invitation, that is replaced by the AI at top
  /// speed, and only if the tour is watched to its end.
  TourScreen(GameScreen& game, bool ready);

  void enter() override { chrome_.picture_only = true; }
  void leave() override;
  /// It has been neither finished nor skipped, so the next start plays it again.
  void abandon() override {}
  void advance(int ticks, Sound& sound) override;
  bool busy() const override { return !paused_; }
  bool running() const override { return !paused_; }
  PictureShape shape() const override;
  TouchControls touch_controls() const override;
  Drawing draw() override;
  bool interrupt() override;

  TourTime time() const { return script_.at(tick_); }

 private:
  bool tall() const;
  /// Pauses on the first tick of the next or the last frame, or of a whole shot.
  void step(int way, bool whole_shot);

  GameScreen& game_;
  Chrome& chrome_ = game_.view()->chrome;
  bool ready_;
  TourScript script_;
  int tick_ = 0;
  bool paused_ = false;
};

/// Begins with the tour, if the launch asks for that.
void start_with_tour(TourStart when, ScreenStack& screens, GameScreen& game);

}  // namespace yokotame::app
