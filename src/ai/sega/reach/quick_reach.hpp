#pragma once

#include "ai/sega/reach/collision_map.hpp"
#include "yokotame/hand.hpp"
#include "yokotame/input.hpp"
#include "yokotame/setup.hpp"

namespace yokotame {

/// Where the lever waits during an entry delay.
inline constexpr std::array<Lever, 3> kCharges = {Lever::neutral, Lever::left, Lever::right};

constexpr int charge_index(Lever lever) {
  return static_cast<int>(lever);
}

static_assert(charge_index(kCharges[1]) == 1 && charge_index(kCharges[2]) == 2);

/// The placements that follow from each of kCharges.
using ByCharge = std::array<PoseSet, kCharges.size()>;

/// Placements that `hand` can surely give a new piece, after a whole entry delay.
///
/// The hand is made to act on a fixed beat, which lets a whole row of poses move at once. That
/// misses placements that need an off-beat input, and never claims one that is out of reach.
/// With a skill's jitter, the beat is as late as that can make it, and no input needs one frame.
/// A hand that does not charge has only the neutral set; the naive hand's is every straight drop.
ByCharge quick_reach(const CollisionMap& map, Hand hand, int gravity,
                     int revision = kLatestRevision, const Skill& skill = {});

inline PoseSet any_charge(const ByCharge& sets) {
  PoseSet all = sets[0];
  all |= sets[1];
  return all |= sets[2];
}

}  // namespace yokotame
