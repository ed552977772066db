#include "ai/sega/skill/choice.hpp"

#include <limits>

#include "ai/sega/agents/foresight.hpp"
#include "ai/sega/reach/exact_reach.hpp"

namespace yokotame::skill {
namespace {

constexpr std::size_t kMostAttempts = 8;
constexpr std::size_t kMostOpenings = 5;
constexpr std::int64_t kWorst = std::numeric_limits<Value>::min();

/// The placements of a piece whose preview has not been taken in.
struct Forecast {
  Forecast(const Agent& agent, const Observation& seen, const ReachProblem& problem)
      : placements(placements_in_reach(problem)), outlooks(placements.size()) {
    agent.forecast(seen, placements, outlooks);
  }

  /// The mean over previews of the best placement that `allows` takes.
  std::int64_t best_of(const auto& allows) const {
    std::array<std::int64_t, kPieceCount> best{};
    best.fill(kWorst);
    for (std::size_t i = 0; i < placements.size(); ++i) {
      if (!allows(placements[i])) continue;
      for (int next = 0; next < kPieceCount; ++next)
        best[next] = std::max<std::int64_t>(best[next], outlooks[i][next]);
    }
    return std::reduce(best.begin(), best.end()) / kPieceCount;
  }

  PoseList placements;
  std::vector<Outlook> outlooks;
};

}  // namespace

Worth worth_to(const Agent& agent, const Observation& seen, std::span<const Rated> ranking) {
  std::vector<Pose> rated(ranking.size());
  std::ranges::transform(ranking, rated.begin(), &Rated::placement);
  return [&agent, &seen, rated,
          known = std::vector(ranking.begin(), ranking.end())](Pose pose) mutable {
    const auto found = std::ranges::find(known, pose, &Rated::placement);
    if (found != known.end()) return found->value;
    return known.emplace_back(Rated{pose, agent.rate_beside(seen, rated, pose)}).value;
  };
}

Attempt choose_placement(const Agent& agent, const Observation& seen, const Rehearsal& rehearsal,
                         const Actions& going_on, Pose expected) {
  const std::vector<Rated> ranking = rank_placements(agent, seen, rehearsal.problem());
  const Worth worth = worth_to(agent, seen, ranking);
  Attempt best = rehearsal.rehearse(expected, going_on, worth);
  const bool goes_well = best.late_misses == 0;
  std::int64_t best_value = std::int64_t{worth(expected)} - best.loss;
  for (const Rated& rated : std::span(ranking).first(std::min(kMostAttempts, ranking.size()))) {
    const std::int64_t value = std::int64_t{rated.value} - work_cost(agent, rated.half_pushes);
    if (value <= best_value) break;
    if (rated.placement == expected && goes_well) continue;
    Attempt attempt = rehearsal.attempt(rated.placement, worth);
    if (value - attempt.loss <= best_value) continue;
    best_value = value - attempt.loss;
    best = std::move(attempt);
  }
  return best;
}

Attempt choose_opening(const Agent& agent, const Observation& seen, const Rehearsal& rehearsal,
                       std::int64_t informed) {
  const Forecast forecast(agent, seen, rehearsal.problem());
  std::vector<Rated> ranking;
  for (std::size_t i = 0; i < forecast.placements.size(); ++i)
    ranking.push_back({forecast.placements[i], mean_over_previews(forecast.outlooks[i])});
  std::ranges::stable_sort(ranking, std::greater(), &Rated::value);
  const Worth worth = worth_to(agent, seen, ranking);
  const std::int64_t ideal = forecast.best_of([](Pose /*any*/) { return true; });

  std::optional<Attempt> best;
  std::int64_t best_value = 0;
  for (const Rated& rated : std::span(ranking).first(std::min(kMostOpenings, ranking.size()))) {
    Attempt attempt = rehearsal.attempt(rated.placement, worth);
    std::int64_t value = rated.value;
    if (const auto later = rehearsal.at(informed, attempt.actions)) {
      const PoseSet reach = exact_reach(later->problem());
      const std::int64_t adjusted = forecast.best_of(
          [&](Pose pose) { return pose == rated.placement || reach.contains(pose); });
      value += (adjusted - value) * 3 / 4;  // Some of those changes of mind would be too tight.
    }
    value -= attempt.loss;
    if (!best || value > best_value) {
      best = std::move(attempt);
      best_value = value;
    }
    if (best_value >= rated.value + (ideal - rated.value) * 3 / 4) break;
  }
  return best.value();
}

Attempt choose_sure_placement(const Agent& agent, const Observation& seen,
                              const Rehearsal& rehearsal, std::int64_t informed) {
  Observation blind = seen;
  blind.preview.reset();
  std::optional<Attempt> at_once;
  for (const Rated& rated : rank_placements(agent, blind, rehearsal.problem())) {
    Attempt attempt = rehearsal.attempt(rated.placement, any_worth);
    if (!at_once || attempt.misses < at_once->misses) at_once = std::move(attempt);
    if (at_once->is_sure()) break;
  }
  const std::optional<Rehearsal> later = rehearsal.at(informed);
  if (!later) return at_once.value();
  const PoseSet reach = exact_reach(later->problem());
  for (const Rated& rated : rank_placements(agent, seen, rehearsal.problem())) {
    if (rated.placement == at_once.value().target && at_once->is_sure()) break;
    if (!reach.contains(rated.placement)) continue;
    if (Attempt attempt = later->attempt(rated.placement, any_worth); attempt.is_sure())
      return attempt;
  }
  return at_once.value();
}

}  // namespace yokotame::skill
