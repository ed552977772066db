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

/// Of this many pieces at top speed, about as many as a hand's reaction time in frames are past
/// changing by the time that it has taken in the preview.
inline constexpr int kUselessReaction = 45;

/// What a skill can expect, between choosing with the preview and choosing without it.
template <std::integral Worth>
Worth between(Worth informed, Worth blind, const Skill& skill) {
  const int late = std::min(skill.reaction, kUselessReaction);
  return static_cast<Worth>(informed - (std::int64_t{informed} - blind) * late / kUselessReaction);
}

/// The pieces in kAlwaysSlips that a slip misplaces. A piece takes about three taps and presses,
/// and a third of the slips are put right.
inline int misdrops_of(const Skill& skill) {
  return std::min(2 * skill.slips, kAlwaysSlips);
}

/// Whether one tap or press too many, or too few, could leave a piece at `other`.
inline bool is_one_slip_from(Pose meant, Pose other) {
  const int columns = std::abs(other.x - meant.x);
  if (other.turn == meant.turn) return columns == 1;
  return columns <= 1 && (other.turn - meant.turn) % 2 != 0;
}

/// The placements that the observer's hand gets reliably.
inline ByCharge reach_for(const Observation& seen, const Board& board, Piece piece, int gravity) {
  return quick_reach(CollisionMap(board, piece), seen.hand, gravity, seen.revision, seen.skill());
}

/// The gravity for the next piece, if this one clears `lines`. The level timer is left out.
inline int gravity_after(const Observation& seen, int lines) {
  const bool rises = seen.level_lines + lines >= sega::kLinesPerLevel;
  return sega::gravity(seen.difficulty, seen.level + static_cast<int>(rises));
}

}  // namespace yokotame
