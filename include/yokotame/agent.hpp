#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "yokotame/board.hpp"
#include "yokotame/hand.hpp"
#include "yokotame/setup.hpp"

namespace yokotame {

/// What an agent is told. It has no seed and no piece list, so an agent cannot cheat.
struct Observation {
  Board board;                     ///< The well that the piece falls into, full rows gone.
  Piece piece = Piece::I;          ///< The piece to place.
  std::optional<Piece> preview{};  ///< The piece after it, once the player has seen it.
  Hand hand = Hand::human;
  Difficulty difficulty = Difficulty::normal;
  int level = 0;
  int level_lines = 0;  ///< Lines since the level last rose.
  int score = 0;
  std::int64_t lines = 0;
  int jitter = 0;                  ///< Frames by which the hand may be late with a change of input.
  int revision = kLatestRevision;  ///< Of the rules.
  int taps = kUsualTaps;           ///< With `jitter`, the rest are the hand's Skill.
  int reaction = 0;
  int slips = 0;
  Skill::Preset preset = Skill::Preset::flawless;
  std::int64_t pieces = 0;       ///< Those that have locked.
  std::optional<Stack> stack{};  ///< `board` with its colours, if they are known.

  Skill skill() const { return {preset, taps, reaction, jitter, slips}; }
};

/// The worth of a placement: higher is better. An agent keeps its values within +/- 2^30.
using Value = std::int32_t;

/// A placement's value for each preview that might show, indexed by Piece.
using Outlook = std::array<Value, kPieceCount>;

/// One named part of a value.
struct Term {
  std::string name;
  Value value = 0;

  void members(auto visit) { visit(name, value); }
};

/// Judges where a piece should go. Getting it there is the player's job.
/// An answer must depend on the arguments alone, and calls may come from several threads at once.
class Agent {
 public:
  Agent() = default;
  Agent(const Agent&) = delete;
  Agent& operator=(const Agent&) = delete;
  virtual ~Agent() = default;

  /// Writes the value of placements[i] to values[i]. The hand can reach every one of them.
  virtual void rate(const Observation& seen, std::span<const Pose> placements,
                    std::span<Value> values) const = 0;

  /// Rates placements before the preview shows, so that the lever can be charged.
  /// By default it calls rate() once for each possible preview.
  virtual void forecast(const Observation& seen, std::span<const Pose> placements,
                        std::span<Outlook> outlooks) const;

  /// The value of one more placement, where a slip would leave the piece, on the scale of those
  /// that were given to `rated`. By default it is forecast() alone, as suits a fixed scale.
  virtual Value rate_beside(const Observation& seen, std::span<const Pose> rated, Pose other) const;

  /// Splits `value`, which rate() gave `placement`, into terms that add up to it.
  virtual std::vector<Term> explain(const Observation& seen, Pose placement, Value value) const;

  /// The value that the agent would give up to spare the hand one push of the lever.
  virtual Value push_cost() const { return 0; }
};

}  // namespace yokotame
