#include "ai/sega/route/timer_progress.hpp"

#include "ai/sega/stretch/ledges.hpp"

namespace yokotame::route {

TimerProgress::TimerProgress(const sega::State& state)
    : difficulty_(state.difficulty),
      level_(state.level),
      lines_(state.level_lines),
      rows_(state.level_timer / sega::gravity(state)) {}

void TimerProgress::place(int rows, int lines) {
  if (full()) return;
  rows_ += rows;
  lines_ += lines;
  if (lines_ < sega::kLinesPerLevel && (lines > 0 || rows_ < rows_of(level_))) return;
  ++level_;
  lines_ = 0;
  rows_ = 0;
}

int TimerProgress::total() const {
  int rows = full() ? 0 : std::min(rows_, rows_of(level_) - 1);
  for (int level = 0; level < std::min(level_, stretch::kFullLevel); ++level)
    rows += rows_of(level);
  return rows;
}

int TimerProgress::rows_of(int level) const {
  return sega::level_timer_limit(level) / sega::gravity(difficulty_, level);
}

std::vector<int> expected_gravities(const sega::State& state, int count) {
  std::vector<int> gravities;
  for (TimerProgress progress(state); std::ssize(gravities) < count;) {
    gravities.push_back(sega::gravity(state.difficulty, progress.level()));
    progress.place(stretch::usual_stall_rows(gravities.back()), 0);
  }
  return gravities;
}

}  // namespace yokotame::route
