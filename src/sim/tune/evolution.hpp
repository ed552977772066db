#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/tune/tuner.hpp"

/// An evolution strategy for a few whole-number weights. Each generation tries pairs of opposite
/// changes on the same games, and moves toward those that did best.
namespace yokotame::tune {

/// One weight.
struct Gene {
  int start = 0;
  int least = 0;
  int most = 0;
  double least_change = 0;  ///< A rival differs by this, and by a fifth of the weight.
};

struct Evolution {
  std::string checkpoint_owner;  ///< The `agent:` of the checkpoint.
  std::vector<Gene> genes;
  int rivals = 0;  ///< An even number.
  /// Plays the games that `seed` picks; higher is better. Calls come from several threads.
  std::function<double(int rival, std::span<const int> weights, std::uint32_t seed)> fitness;
  /// The text of the weights file.
  std::function<std::string(std::span<const int> weights)> format;
  /// Called after each generation, with the time used.
  std::function<void(double seconds, int generation)> report;
  const std::atomic<bool>* stop = nullptr;
};

/// Evolves until the time is used, from the job's checkpoint if there is one. The weights and the
/// checkpoint are replaced after every generation. Returns whether it got to the end.
/// Throws FileError.
bool evolve(const Job& job, const Evolution& evolution);

/// Follows the tuning of an agent whose games add up to a Trial.
template <typename Trial>
struct GenerationWatcher {
  const std::atomic<bool>* stop = nullptr;
  /// Called after each generation, with the time used and the sum of all the rivals' games.
  std::function<void(double seconds, int generation, const Trial&)> generation{};

  void report(double seconds, int number, std::span<const Trial> trials) const {
    Trial all;
    for (const Trial& trial : trials) all += trial;
    if (generation) generation(seconds, number, all);
  }
};

}  // namespace yokotame::tune
