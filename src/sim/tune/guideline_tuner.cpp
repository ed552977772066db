#include "sim/tune/guideline_tuner.hpp"

#include <chrono>
#include <cmath>
#include <numeric>

#include "ai/guideline/agents.hpp"
#include "ai/guideline/movegen.hpp"
#include "ai/guideline/score_agent.hpp"
#include "formats/weights.hpp"
#include "game/random.hpp"
#include "sim/parallel.hpp"

namespace yokotame::guideline {
namespace {

constexpr int kRivals = 32;
constexpr int kSafeHeight = 12;
/// A rival's weight differs by this share of its size, plus the least change.
constexpr double kChangeShare = 0.2;
constexpr double kLeastChange = 40;
/// The step falls from the first to the last as the time runs out, to average the noise away.
constexpr double kFirstStep = 1.0;
constexpr double kLastStep = 0.2;

using Point = std::array<double, ScoreWeights::kCount>;

ScoreWeights rounded(const Point& point) {
  ScoreWeights weights;
  for (int i = 0; i < ScoreWeights::kCount; ++i) {
    weights.at(i) =
        std::clamp<int>(std::lround(point[i]), -ScoreWeights::kLimit, ScoreWeights::kLimit);
  }
  return weights;
}

/// All that a run needs in order to go on.
struct Progress {
  Point centre{};
  int generation = 0;
  double seconds = 0;
};

constexpr std::string_view kProgressOwner = "guideline-score-checkpoint";
constexpr int kThousandths = 1000;

Progress first_progress(const std::filesystem::path& weights) {
  ScoreWeights start = load_score_weights(weights);
  Progress progress;
  for (int i = 0; i < ScoreWeights::kCount; ++i) progress.centre[i] = start.at(i);
  return progress;
}

void save_progress(const std::filesystem::path& path, const Progress& progress) {
  WeightsWriter writer(kProgressOwner);
  writer.number("generation", progress.generation);
  writer.number("seconds", static_cast<int>(progress.seconds));
  std::array<int, ScoreWeights::kCount> fine{};
  std::ranges::transform(progress.centre, fine.begin(), [](double weight) {
    return static_cast<int>(std::lround(weight * kThousandths));
  });
  writer.table("thousandths", fine);
  write_file(path, writer.finish());
}

Progress load_progress(const std::filesystem::path& path) {
  constexpr int kMost = 1'000'000'000;
  WeightsReader reader(read_file(path, kMaxWeightsBytes), path.string(), kProgressOwner);
  Progress progress;
  progress.generation = reader.number("generation", 0, kMost);
  progress.seconds = reader.number("seconds", 0, kMost);
  std::ranges::transform(reader.table("thousandths", ScoreWeights::kCount, kMost),
                         progress.centre.begin(), [](double fine) { return fine / kThousandths; });
  reader.finish();
  return progress;
}

/// Rivals 2k and 2k + 1 lie on opposite sides of `centre`.
std::vector<Point> rivals_around(const Point& centre, Random& random) {
  std::vector<Point> rivals(kRivals, centre);
  for (int pair = 0; pair < kRivals; pair += 2) {
    for (int i = 0; i < ScoreWeights::kCount; ++i) {
      const double size = kLeastChange + kChangeShare * std::abs(centre[i]);
      const double change = random.below(2) == 0 ? size : -size;
      rivals[pair][i] += change;
      rivals[pair + 1][i] -= change;
    }
  }
  return rivals;
}

/// Each rival pulls by its rank alone, so that one unlucky top-out cannot throw the weights far.
Point pulled(Point centre, std::span<const Point> rivals, std::span<const Trial> trials,
             double step) {
  std::vector<int> order(rivals.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int i) { return trials[i].fitness(); });
  const Point from = centre;
  for (int rank = 0; rank < kRivals; ++rank) {
    const double pull = step * (2.0 * rank / (kRivals - 1) - 1) * 2 / kRivals;
    for (int i = 0; i < ScoreWeights::kCount; ++i) {
      centre[i] += pull * (rivals[order[rank]][i] - from[i]);
    }
  }
  constexpr double kLimit = ScoreWeights::kLimit;
  for (double& weight : centre) weight = std::clamp(weight, -kLimit, kLimit);
  return centre;
}

/// The agent's choice among all placements, or nothing if there is none.
std::optional<Placement> choice(const Agent& agent, const Observation& seen) {
  std::vector<Branch> branches;
  find_placements({&seen.field, 1}, seen.queue[0], Spins::apart, branches);
  if (branches.empty()) return std::nullopt;
  if (seen.hold != seen.queue[0]) {
    find_placements({&seen.field, 1}, *seen.hold, Spins::apart, branches);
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
    if (!placement) {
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

bool tune_score(const tune::Job& job, const TuneWatcher& watcher, Workload workload) {
  const std::filesystem::path checkpoint = tune::checkpoint_path(job);
  std::error_code ignored;
  Progress progress =
      exists(checkpoint, ignored) ? load_progress(checkpoint) : first_progress(job.from);
  const auto stopped = [&] { return watcher.stop != nullptr && *watcher.stop; };
  const auto save = [&] {
    write_file(job.out, format_score_weights(rounded(progress.centre)));
    save_progress(checkpoint, progress);
  };
  save();

  using Seconds = std::chrono::duration<double>;
  const auto began = std::chrono::steady_clock::now() - Seconds(progress.seconds);
  while (progress.seconds < job.seconds) {
    Random random(Random::at(job.seed, progress.generation).next());
    const std::vector<Point> rivals = rivals_around(progress.centre, random);
    // Above the seeds that games can be given, so that no measured game was tuned on.
    const std::uint32_t seed = kSeedCount + random.below(1 << 30);
    std::vector<Trial> trials(kRivals);
    parallel_for(kRivals, job.threads, [&](std::size_t i) {
      if (!stopped())
        trials[i] = play_trial(rounded(rivals[i]), workload.effort, seed, workload.pieces);
    });
    if (stopped()) return false;

    const double step = std::lerp(kFirstStep, kLastStep, progress.seconds / job.seconds);
    progress = {pulled(progress.centre, rivals, trials, step), progress.generation + 1,
                Seconds(std::chrono::steady_clock::now() - began).count()};
    save();
    Trial all;
    for (const Trial& trial : trials) all += trial;
    if (watcher.generation) watcher.generation(progress.seconds, progress.generation, all);
  }
  std::filesystem::remove(checkpoint, ignored);
  return true;
}

}  // namespace yokotame::guideline
