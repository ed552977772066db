#pragma once

#include <cstdint>
#include <optional>

#include "game/guideline/game.hpp"
#include "game/sega/rules.hpp"

namespace yokotame {

/// How some locked pieces were handled. A delay belongs to the piece that comes after it.
struct Style {
  std::int64_t pieces = 0;
  std::int64_t repeated = 0;   ///< Pieces that auto-repeat moved.
  std::int64_t corrected = 0;  ///< Pieces that were turned or shifted after landing.
  std::int64_t charged = 0;  ///< Pieces that appeared with auto-repeat ready for their first move.
  std::int64_t pushes = 0;   ///< Sideways pushes of the lever.
  std::int64_t presses = 0;  ///< Frames with a button press.

  /// One of the counts, divided by the pieces; nothing if there were none.
  std::optional<double> per_piece(std::int64_t Style::*count) const {
    if (pieces == 0) return std::nullopt;
    return static_cast<double>(this->*count) / static_cast<double>(pieces);
  }

  Style& operator+=(const Style& other) {
    pieces += other.pieces;
    repeated += other.repeated;
    corrected += other.corrected;
    charged += other.charged;
    pushes += other.pushes;
    presses += other.presses;
    return *this;
  }

  bool operator==(const Style&) const = default;
};

/// The figures of one game that the engine does not keep. A new value is the start of a game.
class Tally {
 public:
  std::int64_t tetrises = 0;
  std::int64_t all_clears = 0;
  std::int64_t misplaced =
      0;  ///< Pieces that locked elsewhere than was meant. The caller counts them.
  std::int64_t t_spins = 0;          ///< Those that cleared lines, minis too.
  std::int64_t difficult_lines = 0;  ///< Lines from tetrises and T-spins.
  std::int64_t back_to_backs = 0;
  std::optional<std::int64_t> lines_at_max;  ///< The lines when the score reached 999,999.
  Style any_speed;
  Style top_speed;  ///< Only the pieces that fell a row a frame.

  /// Notes one frame: `state` is the game after the step that gave `events`.
  void record(const sega::State& state, const sega::Events& events) {
    const bool sideways = direction(state.input.lever) != 0;
    if (sideways && state.input.lever != input_.lever) ++piece_.pushes;
    if (is_press(input_, state.input)) ++piece_.presses;
    input_ = state.input;

    // Read during the entry delay, because a lock on the spawn frame may raise the level.
    if (state.phase == sega::Phase::entry && !events.locked) fast_ = sega::gravity(state) == 1;
    if (events.spawned && sideways && state.held + 1 >= sega::das_delay(state)) piece_.charged = 1;
    if (events.repeated) piece_.repeated = 1;
    if (events.was_grounded && (events.turned || events.shifted)) piece_.corrected = 1;
    if (!lines_at_max && state.score == sega::kMaxScore) lines_at_max = state.lines;
    if (!events.locked) return;

    if (events.lines == 4) ++tetrises;
    if (events.all_clear) ++all_clears;
    piece_.pieces = 1;
    any_speed += piece_;
    if (fast_) top_speed += piece_;
    piece_ = {};
  }

  void record(const guideline::State& state, const guideline::Events& events) {
    if (!lines_at_max && state.score >= sega::kMaxScore) lines_at_max = state.lines;
    if (events.lines == 0) return;
    const guideline::Clear& clear = state.latest.clear;
    if (clear.lines == 4) ++tetrises;
    if (clear.all_clear) ++all_clears;
    if (clear.spin != guideline::Spin::none) ++t_spins;
    if (clear.difficult()) difficult_lines += clear.lines;
    if (clear.back_to_back) ++back_to_backs;
  }

  bool operator==(const Tally&) const = default;

 private:
  Style piece_;  // The one in play, or about to appear.
  Input input_;
  bool fast_ = false;
};

}  // namespace yokotame
