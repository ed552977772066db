#include "sim/tune/evolution.hpp"

#include <chrono>
#include <cmath>
#include <numeric>

#include "formats/weights.hpp"
#include "platform/parallel.hpp"

namespace yokotame::tune {
namespace {

constexpr double kChangeShare = 0.2;
/// The step falls from the first to the last as the time runs out, to average the noise away.
constexpr double kFirstStep = 1.0;
constexpr double kLastStep = 0.2;
constexpr int kThousandths = 1000;

using Point = std::vector<double>;

/// All that a run needs in order to go on.
struct Lineage {
  Point centre;
  int generation = 0;
  double seconds = 0;
};

std::vector<int> rounded(const Point& point, std::span<const Gene> genes) {
  std::vector<int> weights(genes.size());
  for (std::size_t i = 0; i < genes.size(); ++i) {
    weights[i] = std::clamp<int>(std::lround(point[i]), genes[i].least, genes[i].most);
  }
  return weights;
}

void save_lineage(const std::filesystem::path& path, std::string_view owner,
                  const Lineage& lineage) {
  WeightsWriter writer(owner);
  writer.number("generation", lineage.generation);
  writer.number("seconds", static_cast<int>(lineage.seconds));
  std::vector<int> fine(lineage.centre.size());
  std::ranges::transform(lineage.centre, fine.begin(), [](double weight) {
    return static_cast<int>(std::lround(weight * kThousandths));
  });
  writer.table("thousandths", fine);
  write_file(path, writer.finish());
}

Lineage load_lineage(const std::filesystem::path& path, const Evolution& evolution) {
  Lineage lineage = {Point(evolution.genes.size())};
  if (std::error_code ignored; !exists(path, ignored)) {
    std::ranges::transform(evolution.genes, lineage.centre.begin(), &Gene::start);
    return lineage;
  }
  constexpr int kMost = 1'000'000'000;
  WeightsReader reader(read_file(path, kMaxWeightsBytes), path.string(),
                       evolution.checkpoint_owner);
  lineage.generation = reader.number("generation", 0, kMost);
  lineage.seconds = reader.number("seconds", 0, kMost);
  std::ranges::transform(reader.table("thousandths", lineage.centre.size(), kMost),
                         lineage.centre.begin(), [](double fine) { return fine / kThousandths; });
  reader.finish();
  return lineage;
}

/// Rivals 2k and 2k + 1 lie on opposite sides of `centre`.
std::vector<Point> rivals_around(const Point& centre, const Evolution& evolution, Random& random) {
  std::vector<Point> rivals(evolution.rivals, centre);
  for (int pair = 0; pair < evolution.rivals; pair += 2) {
    for (std::size_t i = 0; i < centre.size(); ++i) {
      const double size = evolution.genes[i].least_change + kChangeShare * std::abs(centre[i]);
      const double change = random.below(2) == 0 ? size : -size;
      rivals[pair][i] += change;
      rivals[pair + 1][i] -= change;
    }
  }
  return rivals;
}

/// Each rival pulls by its rank alone, so that one unlucky top-out cannot throw the weights far.
Point pulled(const Point& from, std::span<const Gene> genes, std::span<const Point> rivals,
             std::span<const double> fitnesses, double step) {
  const int count = static_cast<int>(rivals.size());
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int i) { return fitnesses[i]; });
  Point centre = from;
  for (std::size_t i = 0; i < genes.size(); ++i) {
    for (int rank = 0; rank < count; ++rank) {
      const double pull = step * (2.0 * rank / (count - 1) - 1) * 2 / count;
      centre[i] += pull * (rivals[order[rank]][i] - from[i]);
    }
    centre[i] = std::clamp<double>(centre[i], genes[i].least, genes[i].most);
  }
  return centre;
}

}  // namespace

bool evolve(const Job& job, const Evolution& evolution) {
  const std::filesystem::path checkpoint = checkpoint_path(job);
  Lineage lineage = load_lineage(checkpoint, evolution);
  const auto stopped = [&] { return evolution.stop != nullptr && *evolution.stop; };
  const auto save = [&] {
    write_file(job.out, evolution.format(rounded(lineage.centre, evolution.genes)));
    save_lineage(checkpoint, evolution.checkpoint_owner, lineage);
  };
  save();

  using Seconds = std::chrono::duration<double>;
  const auto began = std::chrono::steady_clock::now() - Seconds(lineage.seconds);
  while (lineage.seconds < job.seconds) {
    Random random(Random::at(job.seed, lineage.generation).next());
    const std::vector<Point> rivals = rivals_around(lineage.centre, evolution, random);
    const std::uint32_t seed = random.below(1 << 30);
    std::vector<double> fitnesses(rivals.size());
    parallel_for(rivals.size(), job.threads, [&](std::size_t i) {
      if (stopped()) return;
      fitnesses[i] =
          evolution.fitness(static_cast<int>(i), rounded(rivals[i], evolution.genes), seed);
    });
    if (stopped()) return false;

    const double step = std::lerp(kFirstStep, kLastStep, lineage.seconds / job.seconds);
    lineage = {pulled(lineage.centre, evolution.genes, rivals, fitnesses, step),
               lineage.generation + 1, Seconds(std::chrono::steady_clock::now() - began).count()};
    save();
    evolution.report(lineage.seconds, lineage.generation);
  }
  std::error_code ignored;
  std::filesystem::remove(checkpoint, ignored);
  return true;
}

}  // namespace yokotame::tune
