#include "ai/sega/reach/exact_reach.hpp"

#include <algorithm>

#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/reach/sweep_trace.hpp"

namespace yokotame {
namespace {

/// Calls `use` with an empty set of the HandStates that are compiled for this start.
template <int kRevision = kLatestRevision, typename Use>
auto with_hand_states(const Start& start, Use use) {
  if constexpr (kRevision > 1) {
    if (start.revision() < kRevision) return with_hand_states<kRevision - 1>(start, use);
  }
  switch (start.hand()) {
    case Hand::human:
      return use(HandStates<Hand::human, kRevision>{});
    case Hand::mash:
      return use(HandStates<Hand::mash, kRevision>{});
    default:
      return use(HandStates<Hand::tas, kRevision>{});
  }
}

}  // namespace

PoseSet search_reach(const Start& start, const PoseSet& wanted) {
  PoseSet reached = wanted;
  return reached -= with_hand_states(
             start, [&](auto states) { return RowSweep<decltype(states)>(start, wanted).run(); });
}

std::optional<std::vector<Input>> traced_path(const Start& start, Pose target) {
  return with_hand_states(
      start, [&](auto states) { return SweepTrace<decltype(states)>(start, target).run(); });
}

PoseSet exact_reach(const Start& start, PoseSet wanted) {
  PoseSet unproven = wanted;
  std::optional<ByCharge> sure;
  for (const EntryPlan& entry : start.entries()) {
    if (!start.is_settled(entry)) continue;
    if (!sure) sure = quick_reach(start.map(), start.hand(), start.gravity(), start.revision());
    unproven -= (*sure)[charge_index(entry.lever)];
  }
  if (unproven.empty()) return wanted;
  wanted -= unproven;
  return wanted |= search_reach(start, unproven);
}

PoseSet exact_reach(const Start& start) {
  return exact_reach(start, conceivable_placements(start));
}

PoseList placements_in_reach(const Start& start) {
  const CollisionMap& map = start.map();
  const bool naive = start.hand() == Hand::naive && !start.entries().empty();
  return (naive ? quick_reach(map, Hand::naive, start.gravity(), start.revision())[0]
                : exact_reach(start))
      .list(map.piece());
}

PoseSet conceivable_placements(const Start& start) {
  if (start.entries().empty()) return {};
  const auto highest = std::ranges::min(
      start.entries(), {}, [](const EntryPlan& entry) { return entry.state.piece.pose.y; });
  return start.map().resting_places(highest.state.piece.pose);
}

}  // namespace yokotame
