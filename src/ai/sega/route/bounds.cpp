#include "ai/sega/route/bounds.hpp"

#include <algorithm>
#include <limits>

#include "ai/sega/stretch/search.hpp"

namespace yokotame::route {
namespace {

using stretch::kLinesPerStep;
using stretch::kPiecesPerStep;

constexpr int kTetrisPoints = sega::kLinePoints[4] * sega::kMaxMultiplier;

/// The most points that soft drops can bring while this many lines are cleared.
constexpr int most_drop_points(int lines) {
  return (lines + kHeight) * kWidth / 4 * (kHeight - 1) * sega::kMaxMultiplier;
}

/// `timed_levels` is the most that the level timer may bring, at one a piece.
int fewest_lines(std::span<const Piece> list, int first_level, int timed_levels) {
  std::vector<int> emptied = {0};  // The most points by lines, for each all clear, step by step.
  for (int lines = 1;; ++lines) {
    const auto best_until = [&](int until) {
      int points = 0;
      for (int step = 0; step < std::ssize(emptied) && step * kLinesPerStep <= until; ++step) {
        points =
            std::max(points, emptied[step] + (until - step * kLinesPerStep) * kTetrisPoints / 4);
      }
      return points;
    };
    if (lines % kLinesPerStep == 0) {
      const int last = lines / kLinesPerStep * kPiecesPerStep - 1;
      int points = 0;
      for (int clear = 1; clear <= std::min(lines, 4); ++clear) {
        if (!stretch::can_all_clear(list[last], clear)) continue;
        const int rises = std::min(last, timed_levels + (lines - clear) / sega::kLinesPerLevel);
        points = std::max(points, best_until(lines - clear) +
                                      sega::clear_points(clear, first_level + rises, true));
      }
      emptied.push_back(points);
    }
    if (best_until(lines) + most_drop_points(lines) >= sega::kMaxScore) return lines;
  }
}

/// A soft drop pays nothing at one row a frame. A line that is cleared below the full multiplier,
/// or in anything but a tetris, loses more than the drops of its pieces bring.
int fewest_lines_without_all_clears(const Setup& setup) {
  const bool always_slow = sega::gravity(setup.difficulty, sega::kTopSpeedLevel) > 1;
  const int slow_levels = sega::kTopSpeedLevel - std::max(setup.level, stretch::kFullLevel);
  for (int lines = 1;; ++lines) {
    const int clears =
        lines / 4 * kTetrisPoints + sega::kLinePoints[lines % 4] * sega::kMaxMultiplier;
    const int slow_lines = always_slow ? lines : slow_levels * sega::kLinesPerLevel;
    const int drops = slow_lines > 0 ? most_drop_points(slow_lines) : 0;
    if (clears + drops >= sega::kMaxScore) return lines;
  }
}

int fewest_frames(std::span<const Piece> list, int first_level) {
  int best = std::numeric_limits<int>::max();
  int waiting = 0;  // The least that the level timer takes to bring this many levels.
  for (int timed = 0; timed <= stretch::kFullLevel; ++timed) {
    const int lines = fewest_lines(list, first_level, timed);
    const int pieces = lines * kWidth / 4;
    const int delays = pieces * (sega::kEntryDelay + 1) + (lines - 1) / 4 * sega::kClearDelay;
    best = std::min(best, std::max(delays, waiting));
    waiting += sega::level_timer_limit(1);  // No level below the full multiplier has a shorter one.
  }
  return best;
}

}  // namespace

int lower_bound(Goal goal, const Setup& setup, std::span<const Piece> list) {
  if (goal == Goal::no_all_clears) return fewest_lines_without_all_clears(setup);
  if (goal == Goal::time) return fewest_frames(list, setup.level);
  return fewest_lines(list, setup.level, stretch::kFullLevel);
}

}  // namespace yokotame::route
