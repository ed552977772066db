#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/tune/job.hpp"

/// An evolution strategy for a few whole-number weights. Each generation tries pairs of opposite
/// changes on the same games, and moves toward those that did best.
namespace yokotame::tune {

/// One weight.
struct Gene {
  int start = 0;
  int least = 0;
  int most = 0;
  double least_change = 0;  ///< A candidate differs by this, and by a fifth of the weight.
};

struct Evolution {
  std::string checkpoint_owner;  ///< The `agent:` of the checkpoint.
  std::vector<Gene> genes;
  int population = 0;  ///< The candidates of a generation: an even number.
  /// Plays the games that `seed` picks; higher is better. `slot` is below the population, and no
  /// two threads use one at once. May throw Stopped.
  std::function<double(int slot, std::span<const int> weights, std::uint32_t seed)> fitness;
  /// The text of a weights file, and the reverse.
  std::function<std::string(std::span<const int> weights)> format;
  std::function<std::vector<int>(std::string_view bytes, std::string_view name)> parse;
  /// Called after each generation, with the time used.
  std::function<void(double seconds, int generation)> report;
};

/// Evolves until the time is used, from the job's checkpoint if there is one. The checkpoint is
/// replaced after every generation. The weights are tried against those in `out` at the start, a
/// dozen times on the way and at the end. Throws FileError.
Result evolve(const Job& job, const Evolution& evolution);

/// Called after each generation, with the time used and the sum of all the candidates' games.
template <typename Trial>
using GenerationWatcher = std::function<void(double seconds, int generation, const Trial&)>;

template <typename Trial>
Trial sum_of(const std::vector<Trial>& trials) {
  Trial all;
  for (const Trial& trial : trials) all += trial;
  return all;
}

}  // namespace yokotame::tune
