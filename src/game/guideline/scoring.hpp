#pragma once

#include "game/guideline/rules.hpp"

namespace yokotame::guideline {

inline constexpr int kSoftDropPoints = 1;  ///< For each row, whatever the level.
inline constexpr int kHardDropPoints = 2;
inline constexpr int kLinesPerLevel = 10;

/// What one lock did.
struct Clear {
  int lines = 0;
  Spin spin = Spin::none;
  bool back_to_back = false;  ///< A difficult clear that followed another.
  int combo = 0;              ///< Clears in a row before this one.
  bool all_clear = false;

  /// Whether it is a tetris or a T-spin clear.
  constexpr bool difficult() const { return lines == 4 || (lines > 0 && spin != Spin::none); }

  bool operator==(const Clear&) const = default;
};

/// What earlier locks pass on to the next.
struct Chain {
  bool back_to_back = false;  ///< The latest clear was difficult.
  int clears = 0;             ///< Locks in a row that have cleared lines.

  /// Notes a lock.
  constexpr Clear extend(int lines, Spin spin, bool all_clear) {
    Clear clear{.lines = lines, .spin = spin, .all_clear = all_clear};
    if (lines == 0) {
      clears = 0;
      return clear;
    }
    clear.back_to_back = back_to_back && clear.difficult();
    clear.combo = clears++;
    back_to_back = clear.difficult();
    return clear;
  }

  bool operator==(const Chain&) const = default;
};

/// Points at level 1.
constexpr std::int64_t points_for(const Clear& clear, int revision = kLatestRevision) {
  constexpr std::array<std::array<int, 5>, 3> kBySpin = {
      {{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}}};
  constexpr std::array<int, 5> kAllClear = {0, 800, 1200, 1800, 2000};
  const int base = kBySpin[static_cast<int>(clear.spin)][clear.lines];
  const int all_clear = clear.back_to_back && clear.lines == 4
                            ? rules_of(revision).back_to_back_all_clear
                            : kAllClear[clear.lines];
  return (clear.back_to_back ? base * 3 / 2 : base) + std::int64_t{50} * clear.combo +
         (clear.all_clear ? all_clear : 0);
}

}  // namespace yokotame::guideline
