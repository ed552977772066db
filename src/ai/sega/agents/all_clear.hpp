#pragma once

#include "ai/sega/eval/evaluator.hpp"

namespace yokotame {

/// All clears are too rare for a network to learn and too rich to ignore, so they are worked out.
///
/// Adds to bonuses[i] what the chance of emptying the well within a few pieces of placements[i] is
/// worth, if each later move may pursue it or give up. The nearest are settled first, and what
/// lies beyond `budget` boards counts for nothing. Returns how many it judged.
int add_all_clear_chances(const Rewards& rewards, const Observation& seen,
                          std::span<const Pose> placements, int budget, std::span<Value> bonuses);

}  // namespace yokotame
