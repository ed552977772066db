#pragma once

#include "ai/sega/planner.hpp"
#include "ai/sega/reach/problem.hpp"
#include "yokotame/agent.hpp"

/// The two decisions of a piece: where the lever waits before it appears, and where it goes.
namespace yokotame {

/// What a player sees of a state, once the preview has been taken in.
Observation observation_of(const sega::State& state, Hand hand, const Skill& skill = {});

/// A placement with the agent's value of it.
struct Rated {
  Pose placement;
  Value value = 0;
  int half_pushes = 0;  ///< The work of getting there. Only the human hand counts it.
};

inline Value work_cost(const Agent& agent, int half_pushes) {
  return agent.push_cost() * half_pushes / 2;
}

/// Every placement in reach, best first. Near ties go to the one that is less work for the hand.
std::vector<Rated> rank_placements(const Agent& agent, const Observation& seen,
                                   const ReachProblem& problem);

/// A flawless hand's plan for the piece in play, which must have a placement in reach.
Plan decide_placement(const Agent& agent, const Observation& seen, const ReachProblem& problem);

/// The best way to spend the rest of a delay: at rest, or fully charged. Null if there is no time
/// for either.
const EntryPlan* best_charge(const Agent& agent, const Observation& seen,
                             const ReachProblem& problem);

/// Its inputs, up to and including the spawn frame.
std::vector<Input> decide_charge(const Agent& agent, const Observation& seen,
                                 const ReachProblem& problem);

}  // namespace yokotame
