#pragma once

#include "ai/guideline/score_weights.hpp"
#include "sim/tune/evolution.hpp"

/// Tunes the Guideline `score` agent.
namespace yokotame::guideline {

/// What some games came to.
struct Trial {
  std::int64_t pieces = 0;
  std::int64_t points = 0;  ///< For locks, as at level 1.
  std::int64_t lines = 0;
  std::int64_t difficult_lines = 0;
  std::int64_t t_spins = 0;
  std::int64_t rows_too_high = 0;  ///< Summed over the pieces.
  std::int64_t top_outs = 0;

  Trial& operator+=(const Trial& other);
  /// What the tuner raises: points a piece, less penalties for plain lines, height and top-outs.
  double fitness() const;
};

/// Plays `pieces` pieces, with a new game after each top-out. The pieces are put straight in place.
Trial play_trial(const ScoreWeights& weights, int effort, std::uint32_t seed, int pieces);

/// How much one generation plays.
struct Workload {
  int effort = 6'000;
  int pieces = 400;  ///< For each of the 32 candidates.
};

using TuneWatcher = tune::GenerationWatcher<Trial>;

/// tune::evolve(), from the job's weights or else the built-in ones.
tune::Result tune_score(const tune::Job& job, const TuneWatcher& watcher = {},
                        Workload workload = {});

}  // namespace yokotame::guideline
