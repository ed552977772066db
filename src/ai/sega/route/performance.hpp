#pragma once

#include "ai/sega/planner.hpp"
#include "ai/sega/route/stall.hpp"
#include "yokotame/movie.hpp"

namespace yokotame::route {

/// One piece of a route.
struct Move {
  Pose placement;
  bool dawdle =
      false;  ///< Keep it in play until the level timer has run out, or as long as can be.

  bool operator==(const Move&) const = default;
};

/// A route as far as it has been played on the real engine, which has the last word on every move.
struct Performance {
  explicit Performance(const Setup& setup) : game(setup), movie{setup} {}

  /// Plays one frame. The caller notes the moves.
  sega::Events play(Input input);

  const sega::State& state() const { return game.state(); }
  bool finished() const { return state().score == sega::kMaxScore; }

  /// Whether this has reached 999,999 and `other` has not, or did so in more lines or frames.
  bool beats(const Performance& other) const;

  sega::Game game;
  HandMemory memory;
  Movie movie;
  std::vector<Move> moves;
};

/// A hand that plays the moves of routes.
class Performer {
 public:
  Performer(Hand hand, int revision) : hand_(hand), staller_(hand, revision) {}

  /// Plays one piece, as quickly as the hand can if `hurry` is set and else in its own style.
  /// Returns false if the placement is out of reach.
  bool play(Performance& route, Move move, bool hurry);

 private:
  void dawdle(Performance& route, Pose placement);

  Hand hand_;
  Staller staller_;
};

}  // namespace yokotame::route
