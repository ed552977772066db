#include "ai/sega/agents.hpp"

#include "ai/built_in_weights.hpp"
#include "ai/sega/agents/classic.hpp"
#include "ai/sega/agents/learned.hpp"
#include "ai/sega/eval/evaluator_file.hpp"
#include "platform/files.hpp"

namespace yokotame {

std::shared_ptr<const Evaluator> built_in_evaluator(AgentKind kind) {
  if (kind == AgentKind::score) {
    static const std::shared_ptr<const Evaluator> score =
        parse_evaluator(built_in::kScoreWeights, "score.weights", "score");
    return score;
  }
  static const std::shared_ptr<const Evaluator> survive =
      parse_evaluator(built_in::kSurviveWeights, "survive.weights", "survive");
  return survive;
}

std::shared_ptr<const Agent> make_learned_agent(AgentKind kind,
                                                std::shared_ptr<const Evaluator> evaluator,
                                                int effort) {
  const LearnedAgent::Policy usual = {std::move(evaluator), effort > 0 ? effort
                                                            : kind == AgentKind::score
                                                                ? kScoreEffort
                                                                : kSurviveEffort};
  if (kind == AgentKind::survive) return std::make_shared<LearnedAgent>(usual, usual);
  return std::make_shared<LearnedAgent>(
      usual, LearnedAgent::Policy{built_in_evaluator(AgentKind::survive),
                                  std::min(usual.effort, kSurviveEffort)});
}

std::shared_ptr<const Agent> make_agent(const AgentSettings& settings) {
  if (settings.kind == AgentKind::seer)
    return make_agent({AgentKind::score, 0, settings.weights, settings.loaded_weights});
  const auto& [kind, effort, file, loaded] = settings;
  if (file.empty()) {
    if (kind != AgentKind::classic)
      return make_learned_agent(kind, built_in_evaluator(kind), effort);
    return std::make_shared<ClassicAgent>(built_in::kClassicWeights, "classic.weights");
  }
  const std::string bytes = settings.weights_bytes();
  if (kind == AgentKind::classic) return std::make_shared<ClassicAgent>(bytes, utf8(file));
  return make_learned_agent(kind, parse_evaluator(bytes, utf8(file), name_of(kind)), effort);
}

}  // namespace yokotame
