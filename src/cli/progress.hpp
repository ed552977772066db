#pragma once

#include <string>
#include <string_view>

#include "platform/clock.hpp"

namespace yokotame::cli {

/// A bar on standard error, drawn only if that is a terminal, and wiped when it is destroyed.
/// Use it from one thread.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { wipe(); }

  /// `share` runs from 0 to 1. Draws ten times a second at most, so it may be called freely.
  void show(double share, std::string_view note);

  /// Call it before printing a line of your own; the next show() draws the bar again.
  void wipe();

  /// Since the bar was made.
  double seconds() const;

 private:
  bool on_terminal_;
  bool drawn_ = false;
  double next_draw_ = 0;
  Time start_ = steady_time();
};

/// Such as "1:05" or "2:01:05".
std::string clock_time(double seconds);

}  // namespace yokotame::cli
