#include "ai/guideline/agent.hpp"

#include <numeric>

namespace yokotame::guideline {

Observation observe(const State& state, bool may_hold) {
  Observation seen{state.well.field(), {state.active.location.piece},
                   state.hold,         state.chain,
                   may_hold,           state.revision};
  for (const Piece preview : state.previews) seen.queue.push_back(preview);
  return seen;
}

std::vector<Rating> Agent::rate(const Observation& seen, std::span<const Placement> options) const {
  std::vector<Rating> ratings = evaluate(seen, options);
  for (std::size_t i = 0; i < options.size(); ++i) {
    const Location at = options[i].location;
    if (at.y >= kHeight && locks_out(at, Field(seen.field).lock(at), seen.revision)) {
      ratings[i].depth = 0;
    }
  }
  return ratings;
}

std::vector<std::size_t> best_first(std::span<const Rating> ratings) {
  std::vector<std::size_t> order(ratings.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return ratings[i]; });
  return order;
}

}  // namespace yokotame::guideline
