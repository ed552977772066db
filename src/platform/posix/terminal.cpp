#include "platform/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdio>

#include "platform/clock.hpp"

namespace yokotame {
namespace {

std::atomic<bool> interrupt_flag = false;
std::atomic<std::int64_t> first_interrupt_ms = 0;

void on_interrupt(int signal) {
  const std::int64_t now_ms = steady_time() / std::chrono::milliseconds(1);
  // timeout(1) signals both the program and its group, so two in a row count as one.
  std::int64_t first_ms = 0;
  if (!first_interrupt_ms.compare_exchange_strong(first_ms, now_ms) && now_ms - first_ms >= 1000) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  interrupt_flag = true;
}

}  // namespace

void prepare_process() {
  std::signal(SIGXFSZ, SIG_IGN);
}

std::vector<std::string> program_arguments(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

void report_error(const char* message) {
  std::fprintf(stderr, "yokotame: %s\n", message);
}

std::optional<int> terminal_columns() {
  if (::isatty(STDERR_FILENO) == 0) return std::nullopt;
  winsize size{};
  return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

const std::atomic<bool>& catch_interrupt() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
  return interrupt_flag;
}

}  // namespace yokotame
