#pragma once

#include "ai/sega/eval/evaluator.hpp"

namespace yokotame {

/// Rates `placements` by searching past the preview. It judges up to about `effort` boards, and
/// never fewer than the placements themselves. Returns how many it judged.
///
/// The budget is passed down the tree: each ply shares what is left equally among the previews, and
/// within a preview among the few placements that the network puts near the top. The rest are
/// pruned, and keep the network's value.
int expectimax(const Evaluator& evaluator, const Observation& seen,
               std::span<const Pose> placements, int effort, std::span<Value> values);

}  // namespace yokotame
