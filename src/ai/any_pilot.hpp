#pragma once

#include <variant>

#include "ai/agents.hpp"
#include "ai/guideline/pilot.hpp"
#include "game/any_game.hpp"

/// The AI under either ruleset.
namespace yokotame {

using AnyAgent =
    std::variant<std::shared_ptr<const Agent>, std::shared_ptr<const guideline::Agent>>;

/// The effort that 0 stands for.
int default_effort(Ruleset rules, AgentKind kind);

/// The kind must be one of agents_of(rules). Throws FileError for a bad weights file.
AnyAgent make_agent(Ruleset rules, const AgentSettings& settings);

/// A pilot for games under its agent's rules.
class AnyPilot {
 public:
  AnyPilot(const AnyAgent& agent, HandSettings hand, std::uint32_t jitter_seed);

  /// Calls `use` with the ruleset's own Pilot.
  template <typename Use>
  decltype(auto) visit(Use use) const {
    return std::visit(use, pilot_);
  }

  /// The input for the next frame. Play it, then call memory.record().
  Input next_input(const AnyGame& game, PilotMemory& memory) const;
  /// Whether next_input() would search.
  bool will_think(const AnyGame& game, const PilotMemory& memory) const;

 private:
  std::variant<Pilot, guideline::Pilot> pilot_;
};

/// The Game that a ruleset's own Pilot plays.
template <typename OwnPilot>
using GameOf = typename std::remove_cvref_t<OwnPilot>::Game;

}  // namespace yokotame
