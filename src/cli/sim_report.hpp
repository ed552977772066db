#pragma once

#include <cmath>

#include "sim/summary.hpp"

/// What `sim` prints.
namespace yokotame::cli {

struct StyleFigure {
  std::string_view key;
  std::string_view label;
  std::int64_t Style::*count;
  bool is_share;
};

inline constexpr auto kStyleFigures = std::to_array<StyleFigure>({
    {"auto_repeat_share", "Moved by auto-repeat", &Style::repeated, true},
    {"charged_share", "Charged before spawn", &Style::charged, true},
    {"after_landing_share", "Turned or shifted after landing", &Style::corrected, true},
    {"pushes_per_piece", "Sideways pushes a piece", &Style::pushes, false},
    {"presses_per_piece", "Button presses a piece", &Style::presses, false},
});

struct SimReport {
  Batch batch;
  AgentSettings agent;
  std::span<const GameResult> games;
  double seconds = 0;
  bool interrupted = false;

  const Mode& mode() const { return batch.mode(); }
  std::int64_t pieces() const { return totals_of(games).pieces; }
  std::int64_t pieces_a_second() const {
    return std::llround(static_cast<double>(pieces()) / std::max(seconds, 1e-6));
  }
};

void print_sim_json(const SimReport& report);
void print_sim_csv(const SimReport& report);
void print_sim_tables(const SimReport& report);

}  // namespace yokotame::cli
