#include "app/session/seat.hpp"

#include "ai/wells/match.hpp"

namespace yokotame::app {

Seat Seat::rewired(int count) const {
  if (plays_match() == (count > 1)) return {person, agent, hand, count};
  if (count == 1) return {person};
  return {person, {wells::kUsualAgent}, {wells::kUsualHand}, count};
}

AgentSettings Seat::lone_agent() const {
  if (!plays_match()) return agent;
  return {agent.kind == AgentKind::neediest ? AgentKind::survive : agent.kind};
}

std::optional<std::string> Seat::mismatch(Ruleset rules) const {
  if (!plays_match()) return agent_mismatch(rules, agent.kind);
  if (rules != Ruleset::sega) return "several wells on one lever need Sega rules";
  return wells::player_mismatch(agent.kind, hand);
}

}  // namespace yokotame::app
