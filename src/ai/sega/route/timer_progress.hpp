#pragma once

#include <vector>

#include "ai/sega/stretch/levels.hpp"

namespace yokotame::route {

/// The way to the full multiplier, measured in the time that a piece takes to fall a row, since
/// that is what a stall gains whatever the level.
class TimerProgress {
 public:
  explicit TimerProgress(const sega::State& state);

  /// Notes a piece that was in play for `rows`, and cleared `lines`.
  void place(int rows, int lines);

  int level() const { return level_; }
  bool full() const { return level_ >= stretch::kFullLevel; }
  /// The rows from the start of level 0.
  int total() const;

 private:
  int rows_of(int level) const;

  Difficulty difficulty_;
  int level_;
  int lines_;
  int rows_;
};

/// The gravity for each of the next `count` pieces, if they stall for as long as is usual.
std::vector<int> expected_gravities(const sega::State& state, int count);

}  // namespace yokotame::route
