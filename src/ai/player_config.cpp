#include "ai/player_config.hpp"

namespace yokotame {

PlayerConfig PlayerConfig::rewired(int count) const {
  const Mode& mode = mode_of(Ruleset::sega, count);
  if (&mode == &mode_of(Ruleset::sega, wells)) return {person, agent, hand, count};
  return {person, agent.switched_to(mode.default_agent), {mode.default_hand}, count};
}

PlayerConfig PlayerConfig::carried_over(Ruleset from, Ruleset to) const {
  PlayerConfig player = has_mode(to, wells) ? *this : rewired(1);
  if ((from != to && player.wells == 1) || player.mismatch(to))
    player.agent = agent.switched_to(AgentKind::score);
  return player;
}

PlayerConfig PlayerConfig::alone() const {
  if (wells == 1) return *this;
  return {person, {mode_of(Ruleset::sega, wells).agent(agent.kind)->alone}, {hand.hand, kFlawless}};
}

Skill PlayerConfig::skill(Ruleset rules) const {
  return mode_of(rules, wells).skill_of(agent.kind, hand);
}

void PlayerConfig::set_skill(Skill::Preset preset, Ruleset rules) {
  hand.skill.reset();
  if (skill(rules) != skill_of(preset)) hand.skill = skill_of(preset);
}

std::optional<std::string> PlayerConfig::mismatch(Ruleset rules) const {
  if (!has_mode(rules, wells)) return tr("several wells on one lever need Sega rules");
  return mode_of(rules, wells).mismatch(agent.kind, hand);
}

Controller& controller_for(const PlayerConfig& player, Ruleset rules, std::uint32_t seed) {
  using Key = std::tuple<PlayerConfig, Ruleset, std::uint32_t>;
  thread_local Key latest;
  thread_local std::unique_ptr<Controller> controller;
  if (Key key = {player, rules, seed}; !controller || key != latest) {
    controller = mode_of(rules, player.wells).controllers(player.agent, player.hand)(seed);
    latest = std::move(key);
  }
  return *controller;
}

const SoloController& solo_controller_for(const PlayerConfig& player, Ruleset rules) {
  // Every Mode of one well makes these.
  return static_cast<const SoloController&>(controller_for(player.alone(), rules, 0));
}

}  // namespace yokotame
