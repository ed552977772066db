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

/// What a charge is worth: the mean over previews of the best placement that it leaves in reach.
Merit charge_merit(const Agent& agent, Lever charge, const PoseSet& reach,
                   const PoseList& placements, std::span<const Outlook> outlooks) {
  std::array<Merit, kPieceCount> best{};
  best.fill(kNoMerit);
  for (std::size_t i = 0; i < placements.size(); ++i) {
    if (!reach.contains(placements[i])) continue;
    const int work = work_after(charge, placements[i]);
    for (int preview = 0; preview < kPieceCount; ++preview) {
      best[preview] = std::max(best[preview], merit(agent, outlooks[i][preview], work));
    }
  }
  return std::reduce(best.begin(), best.end());
}

/// What an unsteady hand can expect of a plan. A miss counts half, since many can be put right.
Value expected_value(const Start& start, const std::vector<Input>& inputs, int jitter,
                     const Rated& aim, std::span<const Rated> ranking) {
  constexpr int kRehearsals = 12;
  std::int64_t loss = 0;
  for (int rehearsal = 0; rehearsal < kRehearsals; ++rehearsal) {
    const auto outcome =
        std::ranges::find(ranking, rehearse(start, inputs, jitter, rehearsal), &Rated::placement);
    if (outcome != ranking.end())
      loss += std::max<std::int64_t>(0, std::int64_t{aim.value} - outcome->value);
  }
  return static_cast<Value>(aim.value - loss / (2 * kRehearsals));
}

}  // namespace

Observation observation_of(const sega::State& state, Hand hand) {
  return {.board = board_to_place_on(state),
          .piece = piece_to_place(state),
          .preview = state.phase == sega::Phase::active ? std::optional(state.next) : std::nullopt,
          .hand = hand,
          .difficulty = state.difficulty,
          .level = state.level,
          .level_lines = state.level_lines,
          .score = state.score,
          .lines = state.lines,
          .revision = state.revision};
}

std::vector<Rated> rank_placements(const Agent& agent, const Observation& seen,
                                   const Start& start) {
  const PoseList placements = placements_in_reach(start);
  if (placements.size() == 0) return {};
  std::vector<Value> values(placements.size());
  agent.rate(seen, placements, values);

  std::vector<Rated> ranking;
  ranking.reserve(values.size());
  const SearchState& state = start.entries().front().state;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const int work = half_pushes(state.piece.pose.x, state.hand.input.lever, placements[i]);
    ranking.push_back({placements[i], values[i], start.hand() == Hand::human ? work : 0});
  }
  std::ranges::stable_sort(ranking, std::greater(), [&](const Rated& rated) {
    return merit(agent, rated.value, rated.half_pushes);
  });
  return ranking;
}

Plan decide_placement(const Agent& agent, const Observation& seen, const Start& start) {
  const std::vector<Rated> ranking = rank_placements(agent, seen, start);
  const auto plan_for = [&](Pose target) {
    return Plan{target, start.hand() == Hand::naive
                            ? naive_inputs(start, target)
                            : find_path(start, target, seen.jitter).value()};
  };
  if (seen.jitter == 0 || start.hand() == Hand::naive) return plan_for(ranking.front().placement);

  constexpr std::size_t kMostPlans = 6;
  Plan best;
  Value best_value = std::numeric_limits<Value>::min();
  for (const Rated& rated : std::span(ranking).first(std::min(kMostPlans, ranking.size()))) {
    if (rated.value <= best_value) break;
    Plan plan = plan_for(rated.placement);
    const Value value = expected_value(start, plan.inputs, seen.jitter, rated, ranking);
    if (value > best_value) {
      best = std::move(plan);
      best_value = value;
    }
  }
  return best;
}

std::vector<Input> decide_charge(const Agent& agent, const Observation& seen, const Start& start,
                                 bool can_adapt) {
  const ByCharge reach = quick_reach(start.map(), start.hand(), start.gravity(), start.revision());
  const PoseList placements = any_charge(reach).list(seen.piece);
  if (placements.size() == 0) return {};
  std::vector<Outlook> outlooks(placements.size());
  agent.forecast(seen, placements, outlooks);
  if (!can_adapt) {
    for (Outlook& outlook : outlooks) outlook.fill(mean_over_previews(outlook));
  }

  const EntryPlan* best = nullptr;
  Merit best_merit = 0;
  for (const EntryPlan& entry : start.entries()) {
    if (!start.is_settled(entry)) continue;
    const Merit worth =
        charge_merit(agent, entry.lever, reach[charge_index(entry.lever)], placements, outlooks);
    if (best == nullptr || worth > best_merit) {
      best = &entry;
      best_merit = worth;
    }
  }
  return best == nullptr ? std::vector<Input>{} : start.inputs(*best);
}

}  // namespace yokotame
