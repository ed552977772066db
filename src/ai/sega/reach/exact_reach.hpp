#pragma once

#include <optional>

#include "ai/sega/reach/problem.hpp"

namespace yokotame {

/// Those of `wanted` at which the hand can lock the piece, by following every input sequence.
PoseSet search_reach(const ReachProblem& problem, const PoseSet& wanted);

/// The same answer, usually far sooner: only what quick_reach() does not find is searched.
PoseSet exact_reach(const ReachProblem& problem, PoseSet wanted);

/// Some way to `target`, if there is one, in about the time of search_reach(). It keeps the hand's
/// limit, but has no style and need not be the quickest.
std::optional<std::vector<Input>> traced_path(const ReachProblem& problem, Pose target);

/// Every placement that the hand can reach.
PoseSet exact_reach(const ReachProblem& problem);

/// The same as a list. For the naive hand, every straight drop, whether or not it is in reach.
PoseList placements_in_reach(const ReachProblem& problem);

/// Every placement that could be reached if time were no limit.
PoseSet conceivable_placements(const ReachProblem& problem);

}  // namespace yokotame
