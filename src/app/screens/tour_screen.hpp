#pragma once

#include "app/screens/game_screen.hpp"
#include "art/tour/script.hpp"

namespace yokotame::app {

/// Plays the tour, which has games of its own, and then invites the user to a live one.
class TourScreen : public Screen {
 public:
  /// Unless the game under it is `ready` for the invitation, that is replaced by the AI at top
  /// speed, and only if the tour is watched to its end.
  TourScreen(GameScreen& game, bool ready) : game_(game), ready_(ready) {}

  void enter() override;
  void leave() override { chrome_.picture_only = false; }
  void advance(int ticks, Sound& sound) override;
  Drawing draw() override;
  bool interrupt() override;

 private:
  GameScreen& game_;
  Chrome& chrome_ = game_.view()->chrome;
  bool ready_;
  TourScript script_;
  int tick_ = 0;
};

/// Begins with the tour, if the launch asks for that.
void start_with_tour(TourStart when, ScreenStack& screens, GameScreen& game);

}  // namespace yokotame::app
