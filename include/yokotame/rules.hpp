#pragma once

#include <algorithm>
#include <array>

#include "yokotame/sega.hpp"

/// The timing and scoring of the arcade game. Grades are those of roms_notes/: A is sure, B has one
/// source, and C is our decision.
namespace yokotame::sega {

/// All that differs from one revision of the rules to another.
struct Revision {
  int das_delay;            ///< State::held from which a push shifts on every frame.
  int held_after_reversal;  ///< State::held on the frame that goes from one side to the other.
  bool human_may_reverse;   ///< Whether the human hand may do so with no position between.

  bool operator==(const Revision&) const = default;
};

/// Revision 1 comes first. Old movies rest on these, so a row never changes.
inline constexpr std::array<Revision, kLatestRevision> kRevisions = {{
    {.das_delay = 20, .held_after_reversal = 1, .human_may_reverse = true},
    {.das_delay = 21 /* A */, .held_after_reversal = 0 /* B */, .human_may_reverse = false},
}};

/// `number` is 1 to kLatestRevision.
constexpr const Revision& revision_of(int number) {
  return kRevisions[number - 1];
}

/// State::held at a full charge, under this game's revision.
constexpr int das_delay(const State& state) {
  return revision_of(state.revision).das_delay;
}

// Timings, in frames.
inline constexpr int kEntryDelay = 30;  // B
inline constexpr int kClearDelay = 42;  // B
inline constexpr int kLockDelay = 30;   // A

inline constexpr int kTopSpeedLevel = 15;  // B; higher levels play as this one does.
inline constexpr int kLinesPerLevel = 4;   // A

inline constexpr std::array<int, 5> kLinePoints = {0, 100, 400, 900, 2000};  // A; by lines.
inline constexpr int kAllClearFactor = 10;                                   // A
inline constexpr int kMaxMultiplier = 5;                                     // A

/// Multiplies the points of a clear. It is also what a row of soft drop earns below top speed.
constexpr int multiplier(int level) {
  return std::min(level / 2 + 1, kMaxMultiplier);
}

/// The points for clearing 0 to 4 lines; `level` is the one before the clear.
constexpr int clear_points(int lines, int level, bool all_clear) {
  return kLinePoints[lines] * multiplier(level) * (all_clear ? kAllClearFactor : 1);
}

/// State::level_timer from which a lock that clears nothing raises the level.
int level_timer_limit(int level);

/// Where a piece appears.
constexpr Pose spawn_pose(Piece piece) {
  return {piece, 0, 3, -1};  // B
}

}  // namespace yokotame::sega
