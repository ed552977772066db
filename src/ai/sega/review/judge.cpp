#include "ai/sega/review/judge.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>

#include "ai/sega/agents.hpp"
#include "ai/sega/decision.hpp"
#include "ai/sega/reach/exact_reach.hpp"
#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/reach/styles.hpp"

namespace yokotame::review {
namespace {

/// A charge is right if it promises within this many pushes of the best, as an agent gives up that
/// much to spare the hand.
constexpr int kChargeLeeway = 6;

/// Turns an agent's values into losses. Like a chess engine's, they spread out as the game gets
/// worse, so the gap that makes half of kMaxLoss grows as the best falls short of an easy stack's.
struct LossScale {
  Value easy;
  Value half_loss;

  int loss(Value best, Value played) const {
    const std::int64_t gap = std::max<std::int64_t>(std::int64_t{best} - played, 0);
    const std::int64_t half = half_loss + std::max<std::int64_t>(std::int64_t{easy} - best, 0) / 3;
    return static_cast<int>(kMaxLoss * gap / (gap + half));
  }
};

constexpr LossScale kSurviveScale = {3000, 1000};
constexpr LossScale kScoreScale = {0, 6000};

/// The mean over previews of the best of `placements` that is in `reach`.
std::int64_t promise_of(const PoseSet& reach, const PoseList& placements,
                        std::span<const Outlook> outlooks) {
  Outlook best;
  best.fill(std::numeric_limits<Value>::min());
  for (std::size_t i = 0; i < placements.size(); ++i) {
    if (!reach.contains(placements[i])) continue;
    for (int preview = 0; preview < kPieceCount; ++preview)
      best[preview] = std::max(best[preview], outlooks[i][preview]);
  }
  return std::accumulate(best.begin(), best.end(), std::int64_t{0}) / kPieceCount;
}

/// The agent's own charge, which it chooses before the preview shows.
Lever right_charge(const Agent& agent, const sega::State& state) {
  const std::vector<Input> inputs =
      decide_charge(agent, observation_of(state, Hand::human), human_problem(state));
  return inputs.empty() ? Lever::neutral : inputs.back().lever;
}

/// Whether the player could have known that `charge` promised clearly more than `own`, which is
/// what they had in reach. It counts on no frame-perfect move, and has not seen the preview.
bool promises_more(const Agent& agent, const PlayedPiece& piece, const ReachProblem& problem,
                   Lever charge, const PoseSet& own) {
  const PoseSet reach = quick_reach(problem.map(), Hand::human, problem.gravity(),
                                    problem.revision())[charge_index(charge)];
  PoseSet both = reach;
  both |= own;
  if (both == own) return false;
  const PoseList placements = both.list(piece.placement().piece);
  std::vector<Outlook> outlooks(placements.size());
  agent.forecast(observation_of(piece.start.state(), Hand::human), placements, outlooks);
  return promise_of(reach, placements, outlooks) >
         promise_of(own, placements, outlooks) + kChargeLeeway * agent.push_cost();
}

/// What is in reach if the lever goes to `charge` as soon as it may.
PoseSet reach_with(sega::Game game, Lever charge) {
  const HandLimits limits = limits_of(Hand::human, game.state().revision);
  while (game.state().phase != sega::Phase::active) {
    const HandMemory hand = HandMemory::of(game.state());
    const Lever way =
        is_reversal(hand.input.lever, charge) && !limits.may_reverse ? Lever::neutral : charge;
    game.step({hand.may_use(limits, way) ? way : hand.input.lever});
  }
  return exact_reach(human_problem(game.state()));
}

}  // namespace

const Assessment::Option& Assessment::best_in_reach() const {
  return *std::ranges::find_if(options, &Option::in_reach);
}

int Assessment::loss_of(std::optional<Pose> placement) const {
  const auto found = std::ranges::find_if(
      options, [&](const Option& option) { return option.placement == placement; });
  return found == options.end() ? kMaxLoss : found->loss;
}

Judge::Judge(Aim aim)
    : aim_(aim), agent_(make_agent({aim == Aim::score ? AgentKind::score : AgentKind::survive})) {
  assert(aim != Aim::either);
}

Assessment Judge::assess(const PlayedPiece& piece) const {
  const sega::State& state = piece.spawned.state();
  const ReachProblem problem = human_problem(state);
  PoseSet own = exact_reach(problem);
  own.insert(piece.placement());  // A quicker hand than the human one may have played it.

  // What another charge would have offered counts only if the player could have known to make it,
  // or did make it, too late.
  const Lever charge = right_charge(*agent_, piece.start.state());
  const bool late = piece.charge_margin().value_or(0) < 0;
  const PoseSet in_time = late ? reach_with(piece.start, piece.lever()) : PoseSet{};
  const bool wrong = charge != piece.lever() && promises_more(*agent_, piece, problem, charge, own);
  PoseSet open = wrong ? reach_with(piece.start, charge) : PoseSet{};
  open |= in_time;
  open |= own;

  const PoseList placements = open.list(piece.placement().piece);
  std::vector<Value> values(placements.size());
  agent_->rate(observation_of(state, Hand::human), placements, values);

  // Near ties go to the placement that is less work, as they do when the agent plays.
  std::vector<Rated> ranking;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const int work = half_pushes(state.active.pose.x, piece.lever(), placements[i]);
    ranking.push_back({placements[i], values[i] - work_cost(*agent_, work)});
  }
  std::ranges::stable_sort(ranking, std::greater(), &Rated::value);

  const bool for_points = aim_ == Aim::score && state.score < sega::kMaxScore;
  const LossScale scale = for_points ? kScoreScale : kSurviveScale;
  Assessment assessment = {.right_charge = charge};
  for (const Rated& rated : ranking) {
    assessment.options.push_back({rated.placement, scale.loss(ranking.front().value, rated.value),
                                  own.contains(rated.placement)});
  }
  const auto value_of = [&](Pose placement) {
    return std::ranges::find(ranking, placement, &Rated::placement)->value;
  };
  assessment.loss = assessment.loss_of(piece.placement());
  assessment.loss_in_reach =
      scale.loss(value_of(assessment.best_in_reach().placement), value_of(piece.placement()));
  assessment.needed_charge = in_time.contains(assessment.best().placement) ? piece.lever() : charge;
  return assessment;
}

}  // namespace yokotame::review
