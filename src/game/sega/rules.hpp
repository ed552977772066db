#pragma once

#include <algorithm>
#include <array>

#include "yokotame/sega.hpp"

/// Every number in the rules. Grades are those of roms_notes/: A is sure, B has one source, and
/// C is our decision.
namespace yokotame::sega {

// Timings, in frames.
inline constexpr int kEntryDelay = 30;  // B
inline constexpr int kClearDelay = 42;  // B
inline constexpr int kDasDelay = 20;    // B
inline constexpr int kLockDelay = 30;   // A
inline constexpr int kLockFlash = 22;   // B; it changes only the picture.

inline constexpr int kTopSpeedLevel = 15;   // B
inline constexpr int kLinesPerLevel = 4;    // A
inline constexpr int kMaxShownLines = 999;  // A
inline constexpr int kListLength = 1000;    // B

using ByLevel = std::array<int, kTopSpeedLevel + 1>;

/// Frames a row, by Difficulty (B).
inline constexpr std::array<ByLevel, 4> kGravity = {{
    {48, 32, 24, 18, 14, 12, 10, 8, 6, 4, 12, 10, 8, 6, 4, 2},
    {48, 24, 18, 15, 12, 10, 8, 6, 4, 2, 10, 8, 6, 4, 2, 1},
    {40, 20, 16, 12, 10, 8, 6, 4, 2, 1, 10, 8, 6, 4, 2, 1},
    {30, 15, 12, 10, 8, 6, 4, 2, 1, 1, 8, 6, 4, 2, 1, 1},
}};
inline constexpr int kSlowestGravity = 48;

inline constexpr std::array<int, 5> kLinePoints = {0, 100, 400, 900, 2000};  // A
inline constexpr int kAllClearFactor = 10;                                   // A
inline constexpr int kMaxMultiplier = 5;                                     // A

/// The points on which sources disagree, as we settle them. roms_notes/disputed.md has the other
/// readings. Changing one changes how every movie plays.
namespace disputed {

inline constexpr ByLevel kLevelTimerLimit = {3480, 2320, 2320, 2320, 2320, 2320, 2320, 2320,
                                             2320, 3480, 3480, 1740, 1740, 1740, 1740, 3480};
inline constexpr bool kClearResetsLevelTimer = false;
/// If not, down locks a piece one frame after contact.
inline constexpr bool kDownLocksOnContact = false;
inline constexpr int kLandingToSpawn = 60;
inline constexpr bool kFullTopRowClears = true;

static_assert(kLandingToSpawn == kLockDelay + kEntryDelay, "Change the two delays with it");
static_assert(kFullTopRowClears, "Board::full_rows() does not model the other reading");

}  // namespace disputed

constexpr Pose spawn_pose(Piece piece) {
  return {piece, 0, 3, -1};  // B
}

constexpr int multiplier(int level) {
  return std::min(level / 2 + 1, kMaxMultiplier);
}

constexpr int clear_points(int lines, int level, bool all_clear) {
  return kLinePoints[lines] * multiplier(level) * (all_clear ? kAllClearFactor : 1);
}

constexpr int level_timer_limit(int level) {
  return disputed::kLevelTimerLimit[std::min(level, kTopSpeedLevel)];
}

inline int gravity(const State& state) {
  return gravity(state.difficulty, state.level);
}

/// How many more frames are played up to and including the next spawn frame. For a delay only.
constexpr int frames_to_spawn(const State& state) {
  return (state.phase == Phase::clear ? kClearDelay : 0) + kEntryDelay + 1 - state.delay;
}

}  // namespace yokotame::sega
