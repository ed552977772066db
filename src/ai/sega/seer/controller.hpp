#pragma once

#include "ai/agents.hpp"
#include "ai/sega/controller.hpp"
#include "ai/sega/seer/plan.hpp"

/// The agent that works out the cabinet's list from the pieces that it is shown, and then chains
/// all clears. docs/seer.md describes it.
namespace yokotame::seer {

inline constexpr int kDefaultEffort = 60'000;

/// The agents that play when there is no stretch to follow.
struct OrdinaryAgents {
  std::shared_ptr<const Agent> score;
  std::shared_ptr<const Agent> survive;
};

class Controller : public SoloController {
 public:
  Controller(OrdinaryAgents agents, HandSettings hand, int effort, std::uint32_t fault_seed);

  Input next_input(std::span<const AnyState> wells, std::span<ControllerMemory> memories) override;
  bool will_think(std::span<const AnyState> wells,
                  std::span<const ControllerMemory> memories) const override {
    return plain_.will_think(wells, memories);
  }
  std::vector<Candidate> candidates(const AnyState& well, const ControllerMemory& memory,
                                    std::size_t plans) const override;
  std::vector<Reach> reach(const AnyState& well, const ControllerMemory& memory) const override {
    return plain_.reach(well, memory);
  }
  Hint hint(const AnyState& well, ControllerMemory memory,
            std::optional<Pose> earlier) const override;

 private:
  void plan(const sega::State& state, Memory& memory);
  /// The agent and hand that make this piece's move.
  sega::Controller mover(const Memory& memory, const sega::State& state) const;

  OrdinaryAgents agents_;
  HandSettings hand_;
  std::uint32_t fault_seed_;
  sega::Controller plain_;
  Planner planner_;
};

/// `settings.weights` are those of `score`. Throws FileError.
ControllerFactory controllers(const AgentSettings& settings, HandSettings hand);

/// The placements that are left before the all clear that `memory` aims at, or none if the game has
/// gone another way.
std::span<const Pose> placements_left(const Memory& memory, const sega::State& state);

}  // namespace yokotame::seer
