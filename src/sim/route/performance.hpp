#pragma once

#include "ai/planner.hpp"
#include "yokotame/movie.hpp"

namespace yokotame::route {

/// One piece of a route.
struct Move {
  Pose placement;
  bool dawdle = false;  ///< Let it fall by itself, so that the level timer runs.

  bool operator==(const Move&) const = default;
};

/// A route as far as it has been played on the real engine, which has the last word on every move.
struct Performance {
  explicit Performance(const Setup& setup) : game(setup), movie{setup} {}

  /// Plays one piece, as quickly as the hand can if `hurry` is set and else in its own style.
  /// Returns false if the placement is out of reach.
  bool play(Move move, Hand hand, bool hurry);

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

}  // namespace yokotame::route
