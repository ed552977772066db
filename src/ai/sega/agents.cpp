#include "ai/sega/agents.hpp"

#include "ai/built_in_weights.hpp"
#include "ai/sega/agents/classic.hpp"
#include "ai/sega/agents/learned.hpp"
#include "ai/sega/eval/evaluator_file.hpp"
#include "platform/files.hpp"

namespace yokotame {
namespace {

template <const std::string_view& kText, AgentKind kKind>
const std::shared_ptr<const Evaluator>& parsed_once() {
  static const std::shared_ptr<const Evaluator> evaluator =
      parse_evaluator(built_in::unpacked(kText), "the built-in weights", name_of(kKind));
  return evaluator;
}

LearnedAgent::Evaluators built_in_evaluators(AgentKind kind) {
  return
      [kind](const Skill& skill) -> const Evaluator& { return *built_in_evaluator(kind, skill); };
}

}  // namespace

const std::shared_ptr<const Evaluator>& built_in_evaluator(AgentKind kind, const Skill& skill) {
  using enum AgentKind;
  if (kind != score) return parsed_once<built_in::kSurviveWeights, survive>();
  if (skill.is_fallible() || skill.taps < kUsualTaps)
    return parsed_once<built_in::kScoreSkilledWeights, score>();
  return parsed_once<built_in::kScoreWeights, score>();
}

std::shared_ptr<const Agent> make_learned_agent(AgentKind kind,
                                                std::shared_ptr<const Evaluator> evaluator,
                                                int effort) {
  const bool survives = kind == AgentKind::survive;
  if (effort == 0) effort = survives ? kSurviveEffort : kScoreEffort;
  const Value push_cost = evaluator ? -evaluator->rewards.push : kUsualPushCost;
  LearnedAgent::Policy usual = {built_in_evaluators(kind), effort};
  if (evaluator) {
    usual.evaluators = [given = std::move(evaluator)](const Skill& /*any*/) -> const Evaluator& {
      return *given;
    };
  }
  const LearnedAgent::Policy careful = {built_in_evaluators(AgentKind::survive),
                                        std::min(effort, kSurviveEffort)};
  return std::make_shared<LearnedAgent>(usual, survives ? usual : careful, push_cost);
}

std::shared_ptr<const Agent> make_agent(const AgentSettings& settings) {
  if (settings.kind == AgentKind::seer)
    return make_agent({AgentKind::score, 0, settings.weights, settings.loaded_weights});
  const AgentKind kind = settings.kind;
  if (kind == AgentKind::classic)
    return std::make_shared<ClassicAgent>(classic_weights_of(settings));
  if (settings.weights.empty()) return make_learned_agent(kind, nullptr, settings.effort);
  return make_learned_agent(
      kind, parse_evaluator(settings.weights_bytes(), utf8(settings.weights), name_of(kind)),
      settings.effort);
}

ClassicWeights classic_weights_of(const AgentSettings& settings) {
  if (settings.weights.empty())
    return parse_classic_weights(built_in::kClassicWeights, "classic.weights");
  return parse_classic_weights(settings.weights_bytes(), utf8(settings.weights));
}

}  // namespace yokotame
