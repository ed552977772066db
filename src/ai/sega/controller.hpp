#pragma once

#include "ai/controller.hpp"

namespace yokotame::sega {

/// An agent with a hand. It has no state of its own, so threads may share it.
class Controller : public SoloController {
 public:
  /// `jitter_seed` decides how late each change of input is; give it the game's seed.
  Controller(std::shared_ptr<const Agent> agent, HandSettings hand, std::uint32_t jitter_seed);

  Input next_input(const State& state, ControllerMemory& memory) const;
  bool will_think(const State& state, const ControllerMemory& memory) const;
  /// Whether the hand's reaction time has passed since the preview showed.
  bool sees_preview(const ControllerMemory& memory) const;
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
  Observation observe(const State& state, const ControllerMemory& memory) const;
  void think(const State& state, ControllerMemory& memory) const;
  void apply_jitter(const State& state, ControllerMemory& memory) const;

  std::shared_ptr<const Agent> agent_;
  HandSettings hand_;
  std::uint32_t jitter_seed_;
};

inline ControllerFactory controllers_for(std::shared_ptr<const Agent> agent, HandSettings hand) {
  return [agent = std::move(agent), hand](std::uint32_t seed) {
    return std::make_unique<Controller>(agent, hand, seed);
  };
}

}  // namespace yokotame::sega
