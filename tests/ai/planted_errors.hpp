#pragma once

#include <vector>

#include "ai/agents.hpp"
#include "ai/controller.hpp"
#include "ai/sega/review/review.hpp"

namespace yokotame::test {

struct PlantedError {
  std::int64_t piece = 0;  ///< From 1.
  review::Cause cause = review::Cause::choice;
  Observation seen;
  std::array<Pose, 2> placements;  ///< The one that was meant, and the one that was made.

  /// How much less `agent` thinks of the result than of what was meant.
  Value cost(const Agent& agent) const {
    std::array<Value, 2> values{};
    agent.rate(seen, placements, values);
    return values[0] - values[1];
  }
};

struct SpoiledGame {
  Movie movie;
  std::vector<PlantedError> errors{};
};

/// A game of the AI's human hand, with an error planted in every `gap`th piece, or none if that is
/// 0. It ends after `pieces`, or when the errors have piled the stack high.
SpoiledGame spoiled_game(const Setup& setup, AgentKind agent, int pieces, int gap);

/// A game with no planted error, of up to `pieces`.
Movie played_by(AgentKind agent, const HandSettings& hand, const Setup& setup, int pieces);

}  // namespace yokotame::test
