#pragma once

#include <cstdint>

#include "ai/sega/stretch/chain.hpp"

namespace yokotame::seer {

/// How many pieces ahead `seer` chooses its all clears.
inline constexpr int kHorizon = 80;

/// Finds the next stretch of a chain within a budget of nodes. The answer depends on the situation
/// alone: a search that is in the cache counts against the budget as if it had been made again.
class Planner {
 public:
  /// `effort` is in nodes for each piece.
  Planner(Hand hand, int effort) : hand_(hand), effort_(effort) {}

  /// One that was not found, if there is none.
  stretch::Stretch plan(const stretch::Situation& situation, int revision);

  /// Does one piece's share of the work that plan() will need.
  void prepare(const stretch::Situation& situation, int revision);

 private:
  /// Gives up, with no answer, after about `allowance` nodes that the cache did not have.
  stretch::Stretch search(const stretch::Situation& situation, int revision,
                          std::int64_t allowance);

  Hand hand_;
  int effort_;
  stretch::StretchCache cache_;
};

}  // namespace yokotame::seer
