#pragma once

#include "ai/sega/route/performance.hpp"
#include "ai/sega/route/stretches.hpp"

namespace yokotame::route {

constexpr bool has_full_multiplier(int level) {
  return sega::multiplier(level) == sega::kMaxMultiplier;
}

/// The best way found to reach 999,999 by one stretch after another, or nothing if there is none.
std::optional<Performance> best_chain(const Setup& setup, Performer& hand,
                                      std::span<const Stretch> stretches);

/// The same placements in as few frames as can be found, and no more lines.
Performance hurried(const Performance& route, Performer& hand);

/// No game on this list reaches 999,999 in fewer lines, whatever the hand.
///
/// It grants an all clear wherever the count of cells allows one, with the largest last clear that
/// the piece there could make; a tetris's rate for every other line; a level for every piece; and
/// a soft drop of the whole well for every piece. The list must have more than 1,050 pieces.
int fewest_lines_possible(std::span<const Piece> list, int first_level);

}  // namespace yokotame::route
