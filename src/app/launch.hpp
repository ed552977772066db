#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "app/session/seat.hpp"
#include "yokotame/movie.hpp"

/// What the command line asks of the window.
namespace yokotame::app {

struct Launch {
  Setup setup;
  std::vector<Seat> seats{Seat{}};  ///< One, or two on the same piece order. A match has one.
  std::optional<Movie> movie{};     ///< Played back in place of a new game.
  bool paused = false;
  bool full_screen = false;
  int measure_seconds = 0;  ///< If not 0, the window closes after this long and reports its speed.
};

/// Opens the window and returns the exit status once it closes.
int run_window(const Launch& launch);

}  // namespace yokotame::app
