#include "cli/interrupt.hpp"

#include <csignal>
#include <cstdint>
#include <ctime>

namespace yokotame::cli {
namespace {

std::atomic<bool> interrupt_flag = false;
std::atomic<std::int64_t> first_interrupt_ms = 0;

void on_interrupt(int signal) {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  const std::int64_t now_ms = std::int64_t{now.tv_sec} * 1000 + now.tv_nsec / 1'000'000;
  // timeout(1) signals both the program and its group, so two in a row count as one.
  std::int64_t first_ms = 0;
  if (!first_interrupt_ms.compare_exchange_strong(first_ms, now_ms) && now_ms - first_ms >= 1000) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  interrupt_flag = true;
}

}  // namespace

const std::atomic<bool>& catch_interrupt() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
  return interrupt_flag;
}

}  // namespace yokotame::cli
