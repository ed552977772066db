#include "platform/clock.hpp"

#include <windows.h>

#include <cstdint>

namespace yokotame {
namespace {

/// Windows counts these in steps of about 16 ms.
Time processor_time(decltype(&::GetThreadTimes) get_times, HANDLE owner) {
  FILETIME created{};
  FILETIME ended{};
  FILETIME kernel{};
  FILETIME user{};
  get_times(owner, &created, &ended, &kernel, &user);
  const auto length = [](FILETIME time) {
    return 100 * Time(std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime);
  };
  return length(kernel) + length(user);
}

}  // namespace

Time steady_time() {
  return std::chrono::steady_clock::now().time_since_epoch();
}

Time thread_time() {
  return processor_time(::GetThreadTimes, ::GetCurrentThread());
}

Time process_time() {
  return processor_time(::GetProcessTimes, ::GetCurrentProcess());
}

void sleep_until(Time steady) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(steady - steady_time());
  if (left.count() > 0) ::Sleep(static_cast<DWORD>(left.count()));
}

}  // namespace yokotame
