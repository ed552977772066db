#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "app/window/fixed_clock.hpp"

namespace yokotame::app {

/// Counts the frames drawn and the work that each took.
class FrameMeter {
 public:
  /// Notes a frame that was shown at `now`.
  void add(Time now, Time work) {
    ++frames_;
    ++by_work_[std::min<std::size_t>(work / kBucket, by_work_.size() - 1)];
    ++recent_frames_;
    if (now - recent_since_ < std::chrono::seconds(1)) return;
    rate_ = recent_frames_ / std::chrono::duration<double>(now - recent_since_).count();
    recent_frames_ = 0;
    recent_since_ = now;
  }

  std::int64_t frames() const { return frames_; }
  /// Frames a second, over the last whole second.
  double rate() const { return rate_; }

  /// The milliseconds of work within which `share` of all frames were made.
  double work_ms(double share) const {
    std::size_t bucket = 0;
    for (auto left = static_cast<std::int64_t>(share * static_cast<double>(frames_));
         bucket + 1 < by_work_.size() && left > 0; ++bucket) {
      left -= by_work_[bucket];
    }
    return std::chrono::duration<double, std::milli>(kBucket * bucket).count();
  }

 private:
  static constexpr Time kBucket = std::chrono::microseconds(100);

  std::array<std::int64_t, 1000> by_work_{};
  std::int64_t frames_ = 0;
  int recent_frames_ = 0;
  Time recent_since_{};
  double rate_ = 0;
};

}  // namespace yokotame::app
