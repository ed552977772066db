#pragma once

#include "ai/sega/eval/evaluator.hpp"

namespace yokotame {

struct SearchLimits {
  int effort = 0;  ///< In boards judged.
  int doubt = 1;   ///< Widens the margins within which a placement might still be the best.
};

/// Rates `placements` by searching past the preview. It judges up to about the effort, and
/// never fewer than the placements themselves. Returns how many it judged.
///
/// The budget is passed down the tree: each ply shares what is left equally among the previews, and
/// within a preview among the few placements that the network puts near the top. The rest are
/// pruned, and keep the network's value.
int expectimax(const Evaluator& evaluator, const Observation& seen,
               std::span<const Pose> placements, SearchLimits limits, std::span<Value> values);

}  // namespace yokotame
