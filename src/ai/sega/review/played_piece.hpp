#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ai/sega/reach/problem.hpp"
#include "yokotame/movie.hpp"
#include "yokotame/sega.hpp"

namespace yokotame::review {

/// What some inputs do to the next piece to lock.
struct Outcome {
  std::optional<Pose> placement{};  ///< None if the piece cannot appear.
  int frames = 0;                   ///< Up to and including the lock.
  int moves = 0;                    ///< Presses that turned it, and pushes that shifted it at once.
  bool human = true;                ///< The inputs kept to the limit of the human hand.
  int idle_holds = 0;  ///< Pushes that were too long for taps, and too short to repeat.
};

/// Plays until a piece locks. The controls are let go when `inputs` run out.
Outcome outcome_of(sega::Game game, std::span<const Input> inputs);

/// The planner's problem for the human hand.
inline ReachProblem human_problem(const sega::State& state) {
  return {state, HandMemory::of(state), Hand::human};
}

/// One piece as it was played.
struct PlayedPiece {
  /// A late input can come after the lock, so this many further frames are kept.
  static constexpr int kFramesAfter = 20;

  sega::Game start;             ///< After the previous lock.
  sega::Game spawned;           ///< After the frame on which the piece appeared.
  std::vector<Input> inputs{};  ///< From `start` on.
  Outcome outcome{};

  Pose placement() const { return *outcome.placement; }
  /// How many of `inputs` come before the piece can be steered.
  int delay() const { return static_cast<int>(spawned.state().frames - start.state().frames); }
  std::span<const Input> inputs_to_lock() const { return std::span(inputs).first(outcome.frames); }
  /// Where the lever was as the piece appeared.
  Lever lever() const { return spawned.state().input.lever; }
  /// By how many frames the charge was early or, if negative, late. None if there was no charge.
  std::optional<int> charge_margin() const;
};

/// Plays inputs back a piece at a time, from a game that is between two pieces.
class PieceReader {
 public:
  PieceReader(sega::Game game, std::span<const Run> runs) : game_(std::move(game)), rest_{runs} {}

  /// Plays on to the next lock. Nothing if the inputs or the game end first.
  std::optional<PlayedPiece> next();
  const sega::State& state() const { return game_.state(); }

 private:
  struct Cursor {
    std::span<const Run> runs;
    std::int64_t read = 0;  ///< Frames of the first run.

    std::optional<Input> next();
  };

  sega::Game game_;
  Cursor rest_;
};

}  // namespace yokotame::review
