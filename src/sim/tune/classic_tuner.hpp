#pragma once

#include "ai/sega/classic_weights.hpp"
#include "sim/tune/evolution.hpp"

/// Tunes the weights of the classic agent, by playing whole games with the real hand.
namespace yokotame::classic {

enum class Goal : std::uint8_t { score, survive, tetrises };

/// What some games came to.
struct Trial {
  std::int64_t pieces = 0;
  std::int64_t lines = 0;
  std::int64_t points = 0;  ///< From clears, and not stopped at 999,999.
  std::int64_t tetrises = 0;
  std::int64_t top_outs = 0;
  std::int64_t reward = 0;  ///< By the goal.

  Trial& operator+=(const Trial& other);
  double fitness() const { return static_cast<double>(reward) / static_cast<double>(pieces); }
};

/// What each candidate plays in a generation.
struct Workload {
  Hand hand = Hand::human;
  Goal goal = Goal::score;
  int pieces = 300;
  int population = 24;
};

/// At top speed on generated pieces. After a top-out it begins another game.
Trial play_trial(const ClassicWeights& weights, const Skill& skill, std::uint32_t seed,
                 const Workload& workload);

/// tune::evolve(), from the job's weights or else the built-in ones.
tune::Result tune_weights(const tune::Job& job, const tune::GenerationWatcher<Trial>& watcher,
                          const Workload& workload);

}  // namespace yokotame::classic

template <>
inline constexpr auto yokotame::kNames<yokotame::classic::Goal> =
    std::to_array<std::string_view>({"score", "survive", "tetrises"});
