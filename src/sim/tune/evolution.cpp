#include "sim/tune/evolution.hpp"

#include <cmath>
#include <numeric>

#include "formats/weights.hpp"
#include "game/random.hpp"
#include "platform/clock.hpp"
#include "platform/parallel.hpp"
#include "platform/stop.hpp"

namespace yokotame::tune {
namespace {

constexpr double kChangeShare = 0.2;
/// The step falls from the first to the last as the time runs out, to average the noise away.
constexpr double kFirstStep = 1.0;
constexpr double kLastStep = 0.2;
constexpr int kThousandths = 1000;
constexpr int kTrialsARun = 12;
constexpr int kTrialGames = 16;
/// The games of generations have seeds below this, and those of trials from it on.
constexpr std::uint32_t kFirstTrialSeed = 1 << 30;

using Point = std::vector<double>;

std::vector<int> rounded(const Point& point, std::span<const Gene> genes) {
  std::vector<int> weights(genes.size());
  for (std::size_t i = 0; i < genes.size(); ++i) {
    weights[i] = std::clamp<int>(std::lround(point[i]), genes[i].least, genes[i].most);
  }
  return weights;
}

/// Candidates 2k and 2k + 1 lie on opposite sides of `centre`.
std::vector<Point> candidates_around(const Point& centre, const Evolution& evolution,
                                     Random& random) {
  std::vector<Point> candidates(evolution.population, centre);
  for (int pair = 0; pair < evolution.population; pair += 2) {
    for (std::size_t i = 0; i < centre.size(); ++i) {
      const double size = evolution.genes[i].least_change + kChangeShare * std::abs(centre[i]);
      const double change = random.below(2) == 0 ? size : -size;
      candidates[pair][i] += change;
      candidates[pair + 1][i] -= change;
    }
  }
  return candidates;
}

/// Each candidate pulls by its rank alone, so that one unlucky top-out cannot throw the weights
/// far.
Point pulled(const Point& from, std::span<const Gene> genes, std::span<const Point> candidates,
             std::span<const double> fitnesses, double step) {
  const int count = static_cast<int>(candidates.size());
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int i) { return fitnesses[i]; });
  Point centre = from;
  for (std::size_t i = 0; i < genes.size(); ++i) {
    for (int rank = 0; rank < count; ++rank) {
      const double pull = step * (2.0 * rank / (count - 1) - 1) * 2 / count;
      centre[i] += pull * (candidates[order[rank]][i] - from[i]);
    }
    centre[i] = std::clamp<double>(centre[i], genes[i].least, genes[i].most);
  }
  return centre;
}

class Evolver {
 public:
  Evolver(const Job& job, const Evolution& evolution)
      : job_(job), evolution_(evolution), files_(job, evolution.checkpoint_owner) {
    for (const Gene& gene : evolution.genes) centre_.push_back(gene.start);
  }

  Result run() {
    std::vector<int> current;
    if (!files_.current().empty()) current = evolution_.parse(files_.current(), utf8(job_.out));
    load_checkpoint();
    const Time began = steady_time();
    const double earlier_seconds = seconds_;
    try {
      if (!current.empty()) files_.set_scores(trial_scores(current));
      if (rounded(centre_, evolution_.genes) != current) offer();
      for (double tried = seconds_; seconds_ < job_.seconds;) {
        step();
        seconds_ = earlier_seconds + in_seconds(steady_time() - began);
        save_checkpoint();
        evolution_.report(seconds_, generation_);
        if (seconds_ < std::min(job_.seconds, tried + job_.seconds / kTrialsARun)) continue;
        tried = seconds_;
        offer();
      }
    } catch (const Stopped&) {
      return files_.close(false);
    }
    return files_.close(true);
  }

 private:
  /// Calls `fitness` for each index below `count`, on the job's threads. Throws Stopped.
  std::vector<double> measure(int count, const std::function<double(int)>& fitness) const {
    std::vector<double> fitnesses(count);
    parallel_for(fitnesses.size(), job_.threads, [&](std::size_t i) {
      const StopScope scope(job_.stop);
      throw_if_stopped();
      fitnesses[i] = fitness(static_cast<int>(i));
    });
    return fitnesses;
  }

  void step() {
    Random random(Random::at(job_.seed, generation_).next());
    const std::vector<Point> candidates = candidates_around(centre_, evolution_, random);
    const std::uint32_t seed = random.below(kFirstTrialSeed);
    const std::vector<double> fitnesses = measure(evolution_.population, [&](int i) {
      return evolution_.fitness(i, rounded(candidates[i], evolution_.genes), seed);
    });
    const double size = std::lerp(kFirstStep, kLastStep, seconds_ / job_.seconds);
    centre_ = pulled(centre_, evolution_.genes, candidates, fitnesses, size);
    ++generation_;
  }

  Scores trial_scores(std::span<const int> weights) const {
    return measure(std::min(kTrialGames, evolution_.population), [&](int game) {
      return evolution_.fitness(game, weights, kFirstTrialSeed + game);
    });
  }

  void offer() {
    const std::vector<int> weights = rounded(centre_, evolution_.genes);
    if (files_.offer(evolution_.format(weights), trial_scores(weights))) save_checkpoint();
  }

  void save_checkpoint() const {
    std::vector<int> fine(centre_.size());
    std::ranges::transform(centre_, fine.begin(), [](double weight) {
      return static_cast<int>(std::lround(weight * kThousandths));
    });
    files_.save_checkpoint([&](WeightsWriter& writer) {
      writer.number("generation", generation_);
      writer.number("seconds", static_cast<int>(seconds_));
      writer.table("thousandths", fine);
    });
  }

  void load_checkpoint() {
    const std::unique_ptr<WeightsReader> reader = files_.open_checkpoint();
    if (!reader) return;
    constexpr int kMost = 1'000'000'000;
    generation_ = reader->number("generation", 0, kMost);
    seconds_ = reader->number("seconds", 0, kMost);
    std::ranges::transform(reader->table("thousandths", centre_.size(), kMost), centre_.begin(),
                           [](double fine) { return fine / kThousandths; });
    reader->finish();
  }

  const Job& job_;
  const Evolution& evolution_;
  JobFiles files_;
  Point centre_;
  int generation_ = 0;
  double seconds_ = 0;
};

}  // namespace

Result evolve(const Job& job, const Evolution& evolution) {
  return Evolver(job, evolution).run();
}

}  // namespace yokotame::tune
