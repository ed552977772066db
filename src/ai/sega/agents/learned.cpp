#include "ai/sega/agents/learned.hpp"

#include "ai/sega/agents/expectimax.hpp"
#include "ai/sega/agents/foresight.hpp"
#include "ai/sega/skill/technique.hpp"

namespace yokotame {
namespace {

/// A low stack gains nothing from a long search. On a high one the network is less sure, and a slip
/// costs more, so each row above the calm height doubles the effort and widens the margins.
SearchLimits limits_for(const Evaluator& evaluator, const Board& board, int most_effort) {
  if (!evaluator.calm_height) return {most_effort};
  constexpr int kDoublings = 3;
  constexpr int kLeastEffort = 2'000;
  const int danger = std::clamp(board.height() - *evaluator.calm_height, 0, kDoublings);
  return {std::max(most_effort >> (kDoublings - danger), std::min(most_effort, kLeastEffort)),
          1 + danger};
}

/// A clear that stops the counter loses no points, and spares the lines of a tetris to come.
Value finish_bonus(const Rewards& rewards, const Observation& seen, Pose placement) {
  constexpr Value kLineWorth = sega::kLinePoints[4] * sega::kMaxMultiplier / 4;
  Board board = seen.board;
  board.add(placement);
  const int lines = board.clear_full_rows();
  if (seen.score + sega::clear_points(lines, seen.level, board.empty()) < sega::kMaxScore) return 0;
  return (5 - lines) * kLineWorth - rewards.clear[lines];
}

}  // namespace

LearnedAgent::LearnedAgent(Policy usual, Policy careful, Value push_cost)
    : usual_(std::move(usual)), careful_(std::move(careful)), push_cost_(push_cost) {}

const LearnedAgent::Policy& LearnedAgent::policy_for(const Observation& seen) const {
  constexpr int kSafeHeight = 10;
  return seen.score < sega::kMaxScore || seen.board.height() <= kSafeHeight ? usual_ : careful_;
}

void LearnedAgent::rate(const Observation& seen, std::span<const Pose> placements,
                        std::span<Value> values) const {
  const auto& [evaluators, most_effort] = policy_for(seen);
  const int effort = std::min(most_effort, skill::technique_of(seen.preset).most_effort);
  const Evaluator& evaluator = evaluators(seen.skill());
  expectimax(evaluator, seen, placements, limits_for(evaluator, seen.board, effort), values);
  if (seen.score >= sega::kMaxScore || !evaluator.rewards.count_points()) return;
  for (std::size_t i = 0; i < placements.size(); ++i)
    values[i] += finish_bonus(evaluator.rewards, seen, placements[i]);
}

void LearnedAgent::forecast(const Observation& seen, std::span<const Pose> placements,
                            std::span<Outlook> outlooks) const {
  Appraisals appraisals;
  policy_for(seen).evaluators(seen.skill()).appraise(seen.board, placements, appraisals);
  for (std::size_t i = 0; i < placements.size(); ++i) outlooks[i] = appraisals[i].outlook;
}

std::vector<Term> LearnedAgent::explain(const Observation& seen, Pose placement,
                                        Value value) const {
  const Evaluator& evaluator = policy_for(seen).evaluators(seen.skill());
  Appraisals appraisals;
  evaluator.appraise(seen.board, {&placement, 1}, appraisals);
  const auto& [reward, outlook] = appraisals[0];
  const Value unsearched = value_given(seen.preview, outlook);

  const net::ActiveInputs inputs =
      net::inputs_of(board_after(seen.board, placement), evaluator.network.window);
  std::vector<Term> terms = net::attribute(evaluator.network, inputs, seen.preview);
  terms.insert(terms.begin(), {"this move", reward});
  Value base = unsearched;
  for (const Term& term : terms) base -= term.value;
  terms.push_back({"base", base});
  terms.push_back({"search", value - unsearched});
  return terms;
}

}  // namespace yokotame
