#pragma once

#include <optional>
#include <vector>

#include "yokotame/agent.hpp"
#include "yokotame/rules.hpp"

/// Which placements a hand can reach under Sega's rules, and the inputs that get there. An answer
/// depends on the arguments alone, and calls may come from several threads at once.
namespace yokotame {

/// The way to one placement.
struct Plan {
  Pose target;
  std::vector<Input> inputs;  ///< One a frame, from the next frame to the lock.

  void members(auto visit) { visit(target, inputs); }
  bool operator==(const Plan&) const = default;
};

/// Exactly the placements that `hand` can give the piece in play or, during a delay, the one about
/// to appear; lowest first. For the naive hand, every straight drop.
std::vector<Pose> reachable(const sega::State& state, Hand hand);

/// The hand's best way to `target`: the quickest for tas and mash, and a master's for human.
/// Nothing if the hand cannot get there.
std::optional<Plan> plan_to(const sega::State& state, Hand hand, Pose target);

/// The same for a new piece on any board, from the first frame of its entry delay with the hand at
/// rest. They read the board, piece, hand, taps, difficulty, level and revision, and clear full
/// rows first. They throw std::invalid_argument for a number out of range.
std::vector<Pose> reachable(const Observation& position);
std::optional<Plan> plan_to(const Observation& position, Pose target);

}  // namespace yokotame
