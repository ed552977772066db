#pragma once

#include <optional>
#include <vector>

#include "ai/sega/hand_limits.hpp"

/// Which placements a hand can reach, and how. These work from any state of the engine: they plan
/// for the piece in play or, during a delay, for the one about to appear.
namespace yokotame {

/// The way to one placement.
struct Plan {
  Pose target;
  std::vector<Input> inputs;  ///< One a frame, from the next frame to the lock.

  bool operator==(const Plan&) const = default;
};

/// Exactly the placements that `hand` can reach. For the naive hand, every straight drop.
std::vector<Pose> reachable(const sega::State& state, const HandMemory& memory, Hand hand);

/// The hand's best way to `target`: the quickest for tas and mash, and a master's for human.
/// Nothing if the hand cannot get there. Not for the naive hand, which does not plan.
std::optional<Plan> plan_to(const sega::State& state, const HandMemory& memory, Hand hand,
                            Pose target);

}  // namespace yokotame
