#pragma once

#include "ai/mode.hpp"

namespace yokotame {

/// Who has one lever, and how many wells it is wired to. A person has an agent too, for hints.
struct PlayerConfig {
  bool person = false;
  AgentSettings agent{};
  HandSettings hand{};
  int wells = 1;

  /// With the lever wired to `count` wells. An agent's effort and weights belong to one Mode, so in
  /// another the AI becomes the usual one.
  PlayerConfig rewired(int count) const;
  /// As it goes from a game under one ruleset to a new game under another, or the same.
  PlayerConfig carried_over(Ruleset from, Ruleset to) const;
  /// The player that judges one of its wells as if that had the lever to itself.
  PlayerConfig alone() const;
  Skill skill(Ruleset rules) const;
  /// With several wells, the weights are those of sharing the lever.
  bool has_classic_weights() const { return agent.kind == AgentKind::classic && wells == 1; }
  /// The hand's usual skill is left unsaid, so that another hand then has its own.
  void set_skill(Skill::Preset preset, Ruleset rules);
  /// Why it cannot play under `rules`, if it cannot.
  std::optional<std::string> mismatch(Ruleset rules) const;

  void members(auto visit) { visit(person, agent, hand, wells); }
  bool operator==(const PlayerConfig&) const = default;
};

/// This thread's controller for a player, which lasts until the thread asks for another. Jobs use
/// it, so that each need not read weights and fill tables again. Throws FileError.
Controller& controller_for(const PlayerConfig& player, Ruleset rules, std::uint32_t seed);
/// The same, for player.alone().
const SoloController& solo_controller_for(const PlayerConfig& player, Ruleset rules);

}  // namespace yokotame
