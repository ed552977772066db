#pragma once

#include "ai/wells/controller.hpp"
#include "sim/tune/evolution.hpp"

/// Tunes how the one lever is shared between wells.
namespace yokotame::wells {

/// What some matches came to. Top-outs are too rare to tune by, so it adds up what each piece lost.
struct Trial {
  std::int64_t matches = 0;
  std::int64_t pieces = 0;
  /// The value of each piece's best placement, less that of the one it got.
  std::int64_t loss = 0;
  std::int64_t top_outs = 0;
  /// Summed over the matches: the geometric mean of the wells' pieces, as a share of the limit.
  double pace = 0;

  Trial& operator+=(const Trial& other);
  double loss_a_piece() const;
  /// Rises with the pace, which the product of lines follows, and falls with the loss.
  double fitness() const;
};

/// The matches that each candidate plays in a generation: one with `tas`, and one with `human`.
struct Workload {
  int wells = kMaxWells;
  int pieces = 150;
  int effort = 1'500;
};

/// One match at top speed on generated pieces.
Trial play_trial(const Weights& weights, Hand hand, std::uint32_t seed, const Workload& workload);

/// tune::evolve(), from the job's weights or else the built-in ones.
tune::Result tune_weights(const tune::Job& job, const tune::GenerationWatcher<Trial>& watcher,
                          const Workload& workload);

}  // namespace yokotame::wells
