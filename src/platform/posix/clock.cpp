#include "platform/clock.hpp"

#include <ctime>
#include <thread>

namespace yokotame {
namespace {

Time read_clock(clockid_t clock) {
  timespec time{};
  ::clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + Time(time.tv_nsec);
}

}  // namespace

Time steady_time() {
  return read_clock(CLOCK_MONOTONIC);
}

Time thread_time() {
  return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

Time process_time() {
  return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

void sleep_until(Time steady) {
  std::this_thread::sleep_for(steady - steady_time());
}

}  // namespace yokotame
