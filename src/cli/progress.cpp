#include "cli/progress.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>

namespace yokotame::cli {
namespace {

std::size_t terminal_columns() {
  winsize size{};
  return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

ProgressBar::ProgressBar() : on_terminal_(::isatty(STDERR_FILENO) != 0) {}

void ProgressBar::show(double share, std::string_view note) {
  constexpr int kBarWidth = 24;
  const double elapsed = seconds();
  if (!on_terminal_ || elapsed < next_draw_) return;
  next_draw_ = elapsed + 0.1;
  drawn_ = true;

  share = std::clamp(share, 0.0, 1.0);
  const std::string filled(static_cast<std::size_t>(share * kBarWidth), '#');
  std::string text =
      fmt::format("[{:.<{}}] {:3}%  {}", filled, kBarWidth, static_cast<int>(share * 100), note);
  if (elapsed > 1 && share > 1e-6) {
    text += fmt::format(", {} left", clock_time(elapsed * (1 - share) / share));
  }
  // A line that wrapped could not be drawn over.
  text.resize(std::min(text.size(), terminal_columns() - 1));
  std::fprintf(stderr, "\r%s\x1B[K", text.c_str());
}

void ProgressBar::wipe() {
  if (drawn_) std::fputs("\r\x1B[K", stderr);
  drawn_ = false;
  next_draw_ = 0;
}

double ProgressBar::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

std::string clock_time(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds);
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace yokotame::cli
