#pragma once

#include "ai/agents.hpp"
#include "ai/pilot.hpp"

namespace yokotame::app {

/// Who has one lever, and how many wells it is wired to.
struct Seat {
  bool person = false;
  AgentSettings agent{};
  HandSettings hand{};
  int wells = 1;  ///< More than one make a match.

  bool plays_match() const { return wells > 1; }

  /// With the lever wired to `count` wells. An agent's effort and weights mean something else in a
  /// match, so on the way into one or out of it the AI becomes the usual one.
  Seat rewired(int count) const;

  /// The agent that judges one of its wells as if that had the lever to itself.
  AgentSettings lone_agent() const;

  /// Why it cannot play under `rules`, if it cannot.
  std::optional<std::string> mismatch(Ruleset rules) const;

  bool operator==(const Seat&) const = default;
};

}  // namespace yokotame::app
