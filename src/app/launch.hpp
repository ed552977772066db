#pragma once

#include "session/launch.hpp"

namespace yokotame::app {

/// What the command line asks of the window, beside its game.
struct WindowOptions {
  bool full_screen = false;
  bool show = false;
  int measure_seconds = 0;  ///< If not 0, the window closes after this long and reports its speed.
};

/// Opens the window and returns the exit status once it closes. In a browser it returns at once.
int run_window(const Launch& launch, const WindowOptions& options);

}  // namespace yokotame::app
