#pragma once

#include <chrono>

namespace yokotame {

/// Counted from any fixed instant.
using Time = std::chrono::nanoseconds;

/// Never goes back, whatever is done to the calendar.
Time steady_time();
/// Processor time, which leaves out waiting and the turns of other programs.
Time thread_time();
Time process_time();
void sleep_until(Time steady);

inline double in_seconds(Time time) {
  return std::chrono::duration<double>(time).count();
}

}  // namespace yokotame
