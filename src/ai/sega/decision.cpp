#include "ai/sega/decision.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "ai/sega/agents/foresight.hpp"
#include "ai/sega/habits.hpp"
#include "ai/sega/reach/exact_reach.hpp"
#include "ai/sega/reach/path_search.hpp"
#include "ai/sega/reach/quick_reach.hpp"
#include "ai/sega/reach/styles.hpp"

namespace yokotame {
namespace {

/// A value less the work of getting there. It is finer than a Value, so that work breaks ties.
using Merit = std::int64_t;
constexpr Merit kMeritScale = 64;
constexpr Merit kNoMerit = std::numeric_limits<Merit>::min() / 16;

Merit merit(const Agent& agent, Value value, int halves) {
  return (Merit{value} - work_cost(agent, halves)) * kMeritScale - halves;
}

/// The half pushes that a placement takes after this charge, the charge included.
int work_after(Lever charge, Pose placement) {
  const int x = sega::spawn_pose(placement.piece).x;
  const int steering = half_pushes(x, charge, placement);
  if (charge == Lever::neutral) return steering;
  const bool wasted = steering == half_pushes(x, Lever::neutral, placement);
  return steering + (wasted ? 2 : 1);
}

/// What a charge is worth: the mean over previews of the best placement that it leaves in reach,
/// or as much of that as a skill can get by seeing the preview late.
Merit charge_merit(const Agent& agent, Lever charge, const PoseSet& reach,
                   const PoseList& placements, std::span<const Outlook> outlooks,
                   const Skill& skill) {
  std::array<Merit, kPieceCount> best{};
  best.fill(kNoMerit);
  Merit blind = kNoMerit;
  for (std::size_t i = 0; i < placements.size(); ++i) {
    if (!reach.contains(placements[i])) continue;
    const int work = work_after(charge, placements[i]);
    blind = std::max(blind, merit(agent, mean_over_previews(outlooks[i]), work));
    for (int preview = 0; preview < kPieceCount; ++preview) {
      best[preview] = std::max(best[preview], merit(agent, outlooks[i][preview], work));
    }
  }
  if (blind == kNoMerit) return kNoMerit;
  return between(std::reduce(best.begin(), best.end()), blind * kPieceCount, skill);
}

}  // namespace

Observation observation_of(const sega::State& state, Hand hand, const Skill& skill) {
  Stack stack = state.stack;
  stack.clear_full_rows();
  return {.board = stack.board(),
          .piece = piece_to_place(state),
          .preview = state.phase == sega::Phase::active ? std::optional(state.next) : std::nullopt,
          .hand = hand,
          .difficulty = state.difficulty,
          .level = state.level,
          .level_lines = state.level_lines,
          .score = state.score,
          .lines = state.lines,
          .jitter = skill.jitter,
          .revision = state.revision,
          .taps = skill.taps,
          .reaction = skill.reaction,
          .slips = skill.slips,
          .preset = skill.preset,
          .pieces = state.pieces,
          .stack = stack};
}

std::vector<Rated> rank_placements(const Agent& agent, const Observation& seen,
                                   const ReachProblem& problem) {
  const PoseList placements = placements_in_reach(problem);
  if (placements.size() == 0) return {};
  std::vector<Value> values(placements.size());
  agent.rate(seen, placements, values);

  std::vector<Rated> ranking;
  ranking.reserve(values.size());
  const SearchState& state = problem.entries().front().state;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const int work = half_pushes(state.piece.pose.x, state.hand.input.lever, placements[i]);
    ranking.push_back({placements[i], values[i], problem.hand() == Hand::human ? work : 0});
  }
  std::ranges::stable_sort(ranking, std::greater(), [&](const Rated& rated) {
    return merit(agent, rated.value, rated.half_pushes);
  });
  return ranking;
}

Plan decide_placement(const Agent& agent, const Observation& seen, const ReachProblem& problem) {
  const Pose target = rank_placements(agent, seen, problem).front().placement;
  if (problem.hand() == Hand::naive) return {target, naive_inputs(problem, target)};
  return {target, find_path(problem, target).value()};
}

const EntryPlan* best_charge(const Agent& agent, const Observation& seen,
                             const ReachProblem& problem) {
  const ByCharge reach = quick_reach(problem.map(), problem.hand(), problem.gravity(),
                                     problem.revision(), seen.skill());
  const PoseList placements = any_charge(reach).list(seen.piece);
  if (placements.size() == 0) return nullptr;
  std::vector<Outlook> outlooks(placements.size());
  agent.forecast(seen, placements, outlooks);

  const EntryPlan* best = nullptr;
  Merit best_merit = 0;
  for (const EntryPlan& entry : problem.entries()) {
    if (!problem.is_settled(entry)) continue;
    const Merit worth = charge_merit(agent, entry.lever, reach[charge_index(entry.lever)],
                                     placements, outlooks, seen.skill());
    if (best == nullptr || worth > best_merit) {
      best = &entry;
      best_merit = worth;
    }
  }
  return best;
}

std::vector<Input> decide_charge(const Agent& agent, const Observation& seen,
                                 const ReachProblem& problem) {
  const EntryPlan* best = best_charge(agent, seen, problem);
  return best == nullptr ? std::vector<Input>{} : problem.inputs(*best);
}

}  // namespace yokotame
