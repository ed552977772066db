#pragma once

#include <algorithm>

#include "game/sega/rules.hpp"

namespace yokotame::stretch {

/// The first level with the full multiplier.
inline constexpr int kFullLevel = 2 * (sega::kMaxMultiplier - 1);

/// The way to the full multiplier by clearing lines. The level timer is left out.
class LevelProgress {
 public:
  constexpr LevelProgress() = default;
  constexpr LevelProgress(int level, int level_lines)
      : lines_(std::min(level * sega::kLinesPerLevel + level_lines, kFull)) {}

  constexpr int level() const { return lines_ / sega::kLinesPerLevel; }
  constexpr bool full() const { return lines_ == kFull; }
  /// The lines that have counted toward it.
  constexpr int lines() const { return lines_; }

  /// Notes a clear, and returns its points.
  constexpr int clear(int lines, bool all_clear) {
    const int points = sega::clear_points(lines, level(), all_clear);
    lines_ = std::min({lines_ + lines, (level() + 1) * sega::kLinesPerLevel, kFull});
    return points;
  }

  /// About how many points a chain of all clears will lose before the multiplier is full.
  constexpr int shortfall() const {
    constexpr int kPointsPerLine = 2'000;
    int points = 0;
    for (int line = lines_; line < kFull; ++line)
      points += sega::kMaxMultiplier - sega::multiplier(line / sega::kLinesPerLevel);
    return points * kPointsPerLine;
  }

  bool operator==(const LevelProgress&) const = default;

 private:
  static constexpr int kFull = kFullLevel * sega::kLinesPerLevel;

  int lines_ = kFull;
};

}  // namespace yokotame::stretch
