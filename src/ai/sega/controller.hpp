#pragma once

#include "ai/controller.hpp"
#include "ai/sega/skill/skilled_hand.hpp"

namespace yokotame::sega {

/// An agent with a hand. It has no state of its own, so threads may share it.
class Controller : public SoloController {
 public:
  /// `seed` decides a skill's faults; give it the game's. With no skill set, the hand is flawless.
  Controller(std::shared_ptr<const Agent> agent, HandSettings hand, std::uint32_t seed);

  Input next_input(const State& state, ControllerMemory& memory) const;
  static bool will_think(const State& state, const ControllerMemory& memory);
  /// What the hand takes the game to be, when will_think().
  skill::Belief belief(const State& state, const ControllerMemory& memory) const;
  /// Plays one frame: next_input(), step() and record().
  Events play_frame(Game& game, ControllerMemory& memory) const;

  Input next_input(std::span<const AnyState> wells, std::span<ControllerMemory> memories) override {
    return next_input(std::get<State>(wells.front()), memories.front());
  }
  bool will_think(std::span<const AnyState> wells,
                  std::span<const ControllerMemory> memories) const override {
    return will_think(std::get<State>(wells.front()), memories.front());
  }
  std::vector<Candidate> candidates(const AnyState& well, const ControllerMemory& memory,
                                    std::size_t plans) const override;
  std::vector<Reach> reach(const AnyState& well, const ControllerMemory& memory) const override;
  Hint hint(const AnyState& well, ControllerMemory memory,
            std::optional<Pose> earlier) const override;

 private:
  skill::SkilledHand skilled() const { return {*agent_, hand_, skill_, seed_}; }
  /// Makes a flawless hand's plan.
  void think(const State& state, ControllerMemory& memory) const;

  std::shared_ptr<const Agent> agent_;
  Hand hand_;
  Skill skill_;
  std::uint32_t seed_;
};

inline ControllerFactory controllers_for(std::shared_ptr<const Agent> agent, HandSettings hand) {
  return [agent = std::move(agent), hand](std::uint32_t seed) {
    return std::make_unique<Controller>(agent, hand, seed);
  };
}

}  // namespace yokotame::sega
