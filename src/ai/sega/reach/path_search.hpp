#pragma once

#include <optional>
#include <vector>

#include "ai/sega/reach/problem.hpp"

namespace yokotame {

/// The inputs of every frame from `problem` to a lock at `target`, in the style of the hand, or
/// nothing if there is no way. `jitter` widens the margins that the human hand looks for.
std::optional<std::vector<Input>> find_path(const ReachProblem& problem, Pose target,
                                            int jitter = 0);

/// The same in the fewest frames that the hand's limit allows, whatever its style. Deep in a cave
/// the search can run out of nodes, and the way is then a little longer.
std::optional<std::vector<Input>> find_quickest_path(const ReachProblem& problem, Pose target);

}  // namespace yokotame
