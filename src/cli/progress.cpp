#include "cli/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>

#include "platform/terminal.hpp"

namespace yokotame::cli {

ProgressBar::ProgressBar() : on_terminal_(terminal_columns().has_value()) {}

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
  text.resize(std::min<std::size_t>(text.size(), terminal_columns().value_or(80) - 1));
  std::fprintf(stderr, "\r%s\x1B[K", text.c_str());
}

void ProgressBar::wipe() {
  if (drawn_) std::fputs("\r\x1B[K", stderr);
  drawn_ = false;
  next_draw_ = 0;
}

double ProgressBar::seconds() const {
  return in_seconds(steady_time() - start_);
}

std::string clock_time(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds);
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace yokotame::cli
