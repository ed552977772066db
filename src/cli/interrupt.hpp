#pragma once

#include <atomic>

namespace yokotame::cli {

/// From this call on, Ctrl-C and SIGTERM set the flag that it returns, so that a command can stop
/// and print what it has. Another one, a second or more later, ends the program at once.
const std::atomic<bool>& catch_interrupt();

}  // namespace yokotame::cli
