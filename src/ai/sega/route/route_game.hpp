#pragma once

#include "ai/sega/planner.hpp"
#include "ai/sega/route/stall.hpp"
#include "yokotame/movie.hpp"

namespace yokotame::route {

/// One piece of a route.
struct Move {
  Pose placement;
  /// Keep it in play until the level timer has run out, or for as long as can be.
  bool stall = false;

  bool operator==(const Move&) const = default;
};

/// A route as far as it has been played on the real engine, which has the last word on every move.
struct RouteGame {
  explicit RouteGame(const Setup& setup) : game(setup), movie{setup} {}

  /// Plays one frame. The caller notes the moves.
  sega::Events play(Input input);

  const sega::State& state() const { return game.state(); }
  bool finished() const { return state().score == sega::kMaxScore; }

  sega::Game game;
  HandMemory memory;
  Movie movie;
  std::vector<Move> moves;
};

/// A hand that plays the moves of routes.
class RoutePlayer {
 public:
  RoutePlayer(Hand hand, int revision) : hand_(hand), staller_(hand, revision) {}

  /// Plays one piece, as quickly as the hand can if `hurry` is set and else in its own style.
  /// Returns false, and leaves the game as it was, if the placement is out of reach.
  bool play(RouteGame& route, Move move, bool hurry);

 private:
  std::vector<Input> stalling_inputs(const RouteGame& route, Pose placement);

  Hand hand_;
  Staller staller_;
};

}  // namespace yokotame::route
