#include "ai/sega/agents/learned.hpp"

#include "ai/sega/agents/expectimax.hpp"
#include "ai/sega/agents/foresight.hpp"

namespace yokotame {

LearnedAgent::LearnedAgent(Policy usual, Policy after_max)
    : usual_(std::move(usual)), after_max_(std::move(after_max)) {}

const LearnedAgent::Policy& LearnedAgent::policy_for(const Observation& seen) const {
  return seen.score < sega::kMaxScore ? usual_ : after_max_;
}

void LearnedAgent::rate(const Observation& seen, std::span<const Pose> placements,
                        std::span<Value> values) const {
  const auto& [evaluator, effort] = policy_for(seen);
  expectimax(*evaluator, seen, placements, effort, values);
}

void LearnedAgent::forecast(const Observation& seen, std::span<const Pose> placements,
                            std::span<Outlook> outlooks) const {
  Appraisals appraisals;
  policy_for(seen).evaluator->appraise(seen.board, placements, appraisals);
  for (std::size_t i = 0; i < placements.size(); ++i) outlooks[i] = appraisals[i].outlook;
}

std::vector<Term> LearnedAgent::explain(const Observation& seen, Pose placement,
                                        Value value) const {
  const Evaluator& evaluator = *policy_for(seen).evaluator;
  Appraisals appraisals;
  evaluator.appraise(seen.board, {&placement, 1}, appraisals);
  const auto& [reward, outlook] = appraisals[0];
  const Value unsearched = value_given(seen.preview, outlook);

  const net::ActiveInputs inputs = net::inputs_of(board_after(seen.board, placement));
  std::vector<Term> terms = net::attribute(evaluator.network, inputs, seen.preview);
  terms.insert(terms.begin(), {"this move", reward});
  Value base = unsearched;
  for (const Term& term : terms) base -= term.value;
  terms.push_back({"base", base});
  terms.push_back({"search", value - unsearched});
  return terms;
}

}  // namespace yokotame
