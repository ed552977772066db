#pragma once

#include <algorithm>
#include <numeric>

#include "ai/sega/eval/afterstates.hpp"
#include "ai/sega/reach/quick_reach.hpp"
#include "game/sega/rules.hpp"
#include "yokotame/agent.hpp"

/// What every agent that looks ahead needs.
namespace yokotame {

/// What an unseen preview makes of an outlook.
inline Value mean_over_previews(const Outlook& outlook) {
  return static_cast<Value>(std::accumulate(outlook.begin(), outlook.end(), std::int64_t{0}) /
                            kPieceCount);
}

inline Value value_given(std::optional<Piece> preview, const Outlook& outlook) {
  return preview ? outlook[static_cast<int>(*preview)] : mean_over_previews(outlook);
}

/// The gravity for the next piece, if this one clears `lines`. The level timer is left out.
inline int gravity_after(const Observation& seen, int lines) {
  const bool rises = seen.level_lines + lines >= sega::kLinesPerLevel;
  return sega::gravity(seen.difficulty, seen.level + static_cast<int>(rises));
}

}  // namespace yokotame
