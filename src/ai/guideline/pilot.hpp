#pragma once

#include "ai/guideline/agent.hpp"
#include "ai/pilot.hpp"

namespace yokotame::guideline {

/// An agent at the controls. It has no state of its own, so threads may share it.
class Pilot {
 public:
  using Game = guideline::Game;

  Pilot(std::shared_ptr<const Agent> agent, HandSettings hand)
      : agent_(std::move(agent)), hand_(hand) {}

  /// The input for the next frame. Play it, then call memory.record().
  Input next_input(const State& state, PilotMemory& memory) const;

  /// Whether next_input() would search.
  static bool will_think(const State& state, const PilotMemory& memory) {
    return !state.over && memory.planned().empty();
  }

  /// Every placement in reach, best first, each with the way to it. For display only.
  std::vector<std::pair<Candidate, Plan>> candidates(const State& state) const;

  /// Plays one frame: next_input(), step() and record().
  Events play_frame(Game& game, PilotMemory& memory) const;

 private:
  struct Thought;

  Thought think(const State& state) const;

  std::shared_ptr<const Agent> agent_;
  HandSettings hand_;
};

}  // namespace yokotame::guideline
