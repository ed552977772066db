#pragma once

#include "ai/guideline/score_weights.hpp"
#include "sim/tune/tuner.hpp"

/// Tunes the Guideline `score` agent by an evolution strategy. Each generation tries pairs of
/// opposite changes on the same games, and moves toward those that did best.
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
  int pieces = 400;  ///< For each of the 32 rivals.
};

struct TuneWatcher {
  const std::atomic<bool>* stop = nullptr;
  /// Called after each generation, with the time used and the sum of all the rivals' games.
  std::function<void(double seconds, int generation, const Trial&)> generation{};
};

/// Tunes until the time is used, starting from the job's checkpoint, or else from its weights, or
/// else from the built-in ones. The weights and the checkpoint are replaced after every generation.
/// Returns whether it got to the end. Throws FileError.
bool tune_score(const tune::Job& job, const TuneWatcher& watcher = {}, Workload workload = {});

}  // namespace yokotame::guideline
