#include "ai/sega/reach/exact_reach.hpp"

#include <algorithm>

#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/reach/sweep_trace.hpp"

namespace yokotame {
namespace {

/// Calls `use` with an empty set of the smallest HandStates that can hold this hand.
template <typename Use>
auto with_hand_states(const ReachProblem& problem, Use use) {
  if (problem.hand() != Hand::human) return use(HandStates<std::uint64_t, kMashLimits.press_gap>{});
  if (problem.taps() >= kUsualTaps) return use(HandStates<std::uint64_t, kHumanLimits.press_gap>{});
  return use(HandStates<WideWord, kSlowestLimits.press_gap>{});
}

}  // namespace

PoseSet search_reach(const ReachProblem& problem, const PoseSet& wanted) {
  PoseSet reached = wanted;
  return reached -= with_hand_states(problem, [&](auto states) {
           return RowSweep<decltype(states)>(problem, wanted).run();
         });
}

std::optional<std::vector<Input>> traced_path(const ReachProblem& problem, Pose target) {
  return with_hand_states(
      problem, [&](auto states) { return SweepTrace<decltype(states)>(problem, target).run(); });
}

PoseSet exact_reach(const ReachProblem& problem, PoseSet wanted) {
  PoseSet unproven = wanted;
  std::optional<ByCharge> sure;
  for (const EntryPlan& entry : problem.entries()) {
    if (!problem.is_settled(entry)) continue;
    if (!sure) {
      sure = quick_reach(problem.map(), problem.hand(), problem.gravity(), problem.revision(),
                         {.taps = problem.taps()});
    }
    unproven -= (*sure)[charge_index(entry.lever)];
  }
  if (unproven.empty()) return wanted;
  wanted -= unproven;
  return wanted |= search_reach(problem, unproven);
}

PoseSet exact_reach(const ReachProblem& problem) {
  return exact_reach(problem, conceivable_placements(problem));
}

PoseList placements_in_reach(const ReachProblem& problem) {
  const CollisionMap& map = problem.map();
  const bool naive = problem.hand() == Hand::naive && !problem.entries().empty();
  return (naive ? quick_reach(map, Hand::naive, problem.gravity(), problem.revision())[0]
                : exact_reach(problem))
      .list(map.piece());
}

PoseSet conceivable_placements(const ReachProblem& problem) {
  if (problem.entries().empty()) return {};
  const auto highest = std::ranges::min(
      problem.entries(), {}, [](const EntryPlan& entry) { return entry.state.piece.pose.y; });
  return problem.map().resting_places(highest.state.piece.pose);
}

}  // namespace yokotame
