#include "ai/agents.hpp"

#include "ai/agents/classic.hpp"
#include "ai/agents/learned.hpp"
#include "ai/built_in_weights.hpp"
#include "ai/eval/valuer_file.hpp"
#include "formats/text.hpp"

namespace yokotame {
namespace {

constexpr int kSurviveEffort = 200;
constexpr int kScoreEffort = 20'000;

}  // namespace

std::span<const AgentKind> agents_of(Ruleset rules) {
  static constexpr std::array kSega = {AgentKind::classic, AgentKind::survive, AgentKind::score};
  static constexpr std::array kGuideline = {AgentKind::flat, AgentKind::score};
  if (rules == Ruleset::guideline) return kGuideline;
  return kSega;
}

std::optional<std::string> agent_mismatch(Ruleset rules, AgentKind kind) {
  if (std::ranges::count(agents_of(rules), kind) > 0) return std::nullopt;
  return must_be("under " + std::string(name_of(rules)) + " rules, the agent",
                 "one of " + names_of(agents_of(rules)), name_of(kind)) +
         (kind == AgentKind::neediest ? ", which plays only with --wells" : "");
}

int default_effort(AgentKind kind) {
  return kind == AgentKind::score ? kScoreEffort : kSurviveEffort;
}

std::shared_ptr<const Valuer> built_in_valuer(AgentKind kind) {
  if (kind == AgentKind::score) {
    static const std::shared_ptr<const Valuer> score =
        parse_valuer(built_in::kScoreWeights, "score.weights", "score");
    return score;
  }
  static const std::shared_ptr<const Valuer> survive =
      parse_valuer(built_in::kSurviveWeights, "survive.weights", "survive");
  return survive;
}

std::shared_ptr<const Agent> make_learned_agent(AgentKind kind,
                                                std::shared_ptr<const Valuer> valuer, int effort) {
  const LearnedAgent::Mind usual = {std::move(valuer), effort > 0 ? effort : default_effort(kind)};
  if (kind == AgentKind::survive) return std::make_shared<LearnedAgent>(usual, usual);
  return std::make_shared<LearnedAgent>(usual,
                                        LearnedAgent::Mind{built_in_valuer(AgentKind::survive),
                                                           std::min(usual.effort, kSurviveEffort)});
}

std::shared_ptr<const Agent> make_agent(const AgentSettings& settings) {
  const auto& [kind, effort, file] = settings;
  if (file.empty()) {
    if (kind != AgentKind::classic) return make_learned_agent(kind, built_in_valuer(kind), effort);
    return std::make_shared<ClassicAgent>(built_in::kClassicWeights, "classic.weights");
  }
  const std::string bytes = read_file(file, kMaxWeightsBytes);
  if (kind == AgentKind::classic) return std::make_shared<ClassicAgent>(bytes, file.string());
  return make_learned_agent(kind, parse_valuer(bytes, file.string(), name_of(kind)), effort);
}

}  // namespace yokotame
