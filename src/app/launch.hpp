#pragma once

#include "session/launch.hpp"

namespace yokotame::app {

/// What the command line asks of the window, beside its game.
struct WindowOptions {
  bool full_screen = false;
  bool show = false;
  int measure_seconds = 0;  ///< If not 0, the window closes after this long and reports its speed.
};

/// The default agent's weights take some frames to read, which a change of hand must not wait for.
void read_usual_weights();

/// Opens the window and returns the exit status once it closes. In a browser it returns at once.
int run_window(const Launch& launch, const WindowOptions& options);

}  // namespace yokotame::app
