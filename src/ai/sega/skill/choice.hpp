#pragma once

#include "ai/sega/decision.hpp"
#include "ai/sega/skill/rehearsal.hpp"

/// Where a skilled hand tries to put a piece: by what will probably come of each attempt.
namespace yokotame::skill {

/// The agent's value of any placement: that in `ranking`, or else its forecast. It keeps
/// references.
Worth worth_to(const Agent& agent, const Observation& seen, std::span<const Rated> ranking);

/// With the preview. `going_on` has the actions of the plan so far, which lead to `expected`.
Attempt choose_placement(const Agent& agent, const Observation& seen, const Rehearsal& rehearsal,
                         const Actions& going_on, Pose expected);

/// Without it. The hand sets out for the placement that leaves the best ones in reach at frame
/// `informed`, when it will have taken the preview in.
Attempt choose_opening(const Agent& agent, const Observation& seen, const Rehearsal& rehearsal,
                       std::int64_t informed);

/// The best placement that comes off 19 times in 20: by setting out at frame `informed`, or at once
/// if it is also the best without the preview.
Attempt choose_sure_placement(const Agent& agent, const Observation& seen,
                              const Rehearsal& rehearsal, std::int64_t informed);

}  // namespace yokotame::skill
