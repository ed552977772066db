#pragma once

#include "ai/controller.hpp"
#include "ai/guideline/agent.hpp"

namespace yokotame::guideline {

/// An agent at the controls. It has no state of its own, so threads may share it.
class Controller : public SoloController {
 public:
  Controller(std::shared_ptr<const Agent> agent, HandSettings hand)
      : agent_(std::move(agent)), hand_(hand) {}

  Input next_input(const State& state, ControllerMemory& memory) const;
  static bool will_think(const State& state, const ControllerMemory& memory) {
    return !state.over && memory.planned().empty();
  }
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
  struct Options;
  Options rate_options(const State& state) const;

  std::shared_ptr<const Agent> agent_;
  HandSettings hand_;
};

}  // namespace yokotame::guideline
