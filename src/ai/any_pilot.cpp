#include "ai/any_pilot.hpp"

#include "ai/guideline/agents.hpp"

namespace yokotame {
namespace {

using EitherPilot = std::variant<Pilot, guideline::Pilot>;

EitherPilot pilot_for(const std::shared_ptr<const Agent>& agent, HandSettings hand,
                      std::uint32_t jitter_seed) {
  return Pilot(agent, hand, jitter_seed);
}

EitherPilot pilot_for(const std::shared_ptr<const guideline::Agent>& agent, HandSettings hand,
                      std::uint32_t /*jitter_seed*/) {
  return guideline::Pilot(agent, hand);
}

}  // namespace

int default_effort(Ruleset rules, AgentKind kind) {
  return rules == Ruleset::guideline ? guideline::kDefaultEffort : default_effort(kind);
}

AnyAgent make_agent(Ruleset rules, const AgentSettings& settings) {
  if (rules == Ruleset::guideline) return guideline::make_agent(settings);
  return make_agent(settings);
}

AnyPilot::AnyPilot(const AnyAgent& agent, HandSettings hand, std::uint32_t jitter_seed)
    : pilot_(
          std::visit([&](const auto& own) { return pilot_for(own, hand, jitter_seed); }, agent)) {}

Input AnyPilot::next_input(const AnyGame& game, PilotMemory& memory) const {
  return visit([&](const auto& pilot) {
    return pilot.next_input(game.as<GameOf<decltype(pilot)>>().state(), memory);
  });
}

bool AnyPilot::will_think(const AnyGame& game, const PilotMemory& memory) const {
  return visit([&](const auto& pilot) {
    return pilot.will_think(game.as<GameOf<decltype(pilot)>>().state(), memory);
  });
}

}  // namespace yokotame
