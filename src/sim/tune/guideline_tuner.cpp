#include "sim/tune/guideline_tuner.hpp"

#include "ai/guideline/agents.hpp"
#include "ai/guideline/movegen.hpp"
#include "ai/guideline/score_agent.hpp"

namespace yokotame::guideline {
namespace {

constexpr int kPopulation = 32;
constexpr int kSafeHeight = 12;
constexpr double kLeastChange = 40;

ScoreWeights weights_from(std::span<const int> numbers) {
  ScoreWeights weights;
  for (int i = 0; i < ScoreWeights::kCount; ++i) weights.at(i) = numbers[i];
  return weights;
}

std::vector<int> numbers_of(ScoreWeights weights) {
  std::vector<int> numbers(ScoreWeights::kCount);
  for (int i = 0; i < ScoreWeights::kCount; ++i) numbers[i] = weights.at(i);
  return numbers;
}

/// The agent's choice among all placements, or nothing if there is none.
std::optional<Placement> choice(const Agent& agent, const Observation& seen) {
  std::vector<Branch> branches;
  find_placements({&seen.field, 1}, seen.queue[0], Spins::apart, seen.revision, branches);
  if (branches.empty()) return std::nullopt;
  if (seen.hold != seen.queue[0]) {
    find_placements({&seen.field, 1}, *seen.hold, Spins::apart, seen.revision, branches);
  }
  std::vector<Placement> options(branches.size());
  std::ranges::transform(branches, options.begin(), &Branch::placement);
  const std::vector<Rating> ratings = agent.rate(seen, options);
  return options[std::ranges::max_element(ratings) - ratings.begin()];
}

}  // namespace

Trial& Trial::operator+=(const Trial& other) {
  pieces += other.pieces;
  points += other.points;
  lines += other.lines;
  difficult_lines += other.difficult_lines;
  t_spins += other.t_spins;
  rows_too_high += other.rows_too_high;
  top_outs += other.top_outs;
  return *this;
}

double Trial::fitness() const {
  const std::int64_t penalty =
      1500 * (lines - difficult_lines) + 60 * rows_too_high + 20'000 * top_outs;
  return static_cast<double>(points + 600 * t_spins - penalty) / static_cast<double>(pieces);
}

Trial play_trial(const ScoreWeights& weights, int effort, std::uint32_t seed, int pieces) {
  const ScoreAgent agent(weights, effort);
  Bag bag({.seed = seed});
  Observation seen{.field = {}, .queue = {}, .hold = bag.draw()};
  Trial trial;
  while (trial.pieces < pieces) {
    while (seen.queue.size() <= kPreviews) seen.queue.push_back(bag.draw());
    const std::optional<Placement> placement = choice(agent, seen);
    if (!placement || locks_out(placement->location, Field(seen.field).lock(placement->location),
                                seen.revision)) {
      ++trial.top_outs;
      seen.field = {};
      seen.chain = {};
      continue;
    }
    if (placement->location.piece != seen.queue[0]) seen.hold = seen.queue[0];
    seen.queue.erase(seen.queue.begin());
    const int lines = seen.field.lock(placement->location);
    const Clear clear = seen.chain.extend(lines, placement->spin, seen.field.height() == 0);
    trial += {.pieces = 1,
              .points = points_for(clear),
              .lines = lines,
              .difficult_lines = clear.difficult() ? lines : 0,
              .t_spins = lines > 0 && clear.spin != Spin::none ? 1 : 0,
              .rows_too_high = std::max(0, seen.field.height() - kSafeHeight)};
  }
  return trial;
}

tune::Result tune_score(const tune::Job& job, const TuneWatcher& watcher, Workload workload) {
  ScoreWeights start = load_score_weights(job.from);
  std::vector<tune::Gene> genes(ScoreWeights::kCount);
  for (int i = 0; i < ScoreWeights::kCount; ++i) {
    genes[i] = {start.at(i), -ScoreWeights::kLimit, ScoreWeights::kLimit, kLeastChange};
  }
  std::vector<Trial> trials(kPopulation);
  const auto fitness = [&](int slot, std::span<const int> numbers, std::uint32_t seed) {
    // Above the seeds that games can be given, so that no measured game was tuned on.
    trials[slot] =
        play_trial(weights_from(numbers), workload.effort, kSeedCount + seed, workload.pieces);
    return trials[slot].fitness();
  };
  return tune::evolve(
      job,
      {.checkpoint_owner = "guideline-score-checkpoint",
       .genes = genes,
       .population = kPopulation,
       .fitness = fitness,
       .format =
           [](std::span<const int> numbers) { return format_score_weights(weights_from(numbers)); },
       .parse = [](std::string_view bytes,
                   std::string_view name) { return numbers_of(parse_score_weights(bytes, name)); },
       .report =
           [&](double seconds, int generation) {
             if (watcher) watcher(seconds, generation, tune::sum_of(trials));
           }});
}

}  // namespace yokotame::guideline
