#pragma once

#include <array>

#include "yokotame/rules.hpp"

/// The numbers of the rules that <yokotame/rules.hpp> leaves out, graded in the same way.
namespace yokotame::sega {

inline constexpr int kLockFlash = 22;       // B; frames. It changes only the picture.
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

/// Whether a lever to one side tries to shift the piece, at this State::held.
constexpr bool is_shift_frame(int held, const Revision& revision) {
  return held <= 1 || held >= revision.das_delay;
}

/// Whether the latest frame was the second of a reversal, on which the lever shifts again.
constexpr bool is_double_shift(const State& state) {
  return state.reversed && state.held == 1 && revision_of(state.revision).held_after_reversal == 0;
}

/// Plays one frame of a game that has no piece list: a spawn leaves the preview as it is.
Events advance(State& state, Input input);

inline int gravity(const State& state) {
  return gravity(state.difficulty, state.level);
}

/// How many more frames are played up to and including the next spawn frame. For a delay only.
constexpr int frames_to_spawn(const State& state) {
  return (state.phase == Phase::clear ? kClearDelay : 0) + kEntryDelay + 1 - state.delay;
}

}  // namespace yokotame::sega
