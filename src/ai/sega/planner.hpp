#pragma once

#include "ai/sega/hand_limits.hpp"
#include "yokotame/planner.hpp"

/// The public planner, for a hand whose memory is not the state's own: in a match, a slide in one
/// well binds it in all.
namespace yokotame {

std::vector<Pose> reachable(const sega::State& state, const HandMemory& memory, Hand hand,
                            int taps = kUsualTaps);

std::optional<Plan> plan_to(const sega::State& state, const HandMemory& memory, Hand hand,
                            Pose target, int taps = kUsualTaps);

}  // namespace yokotame
