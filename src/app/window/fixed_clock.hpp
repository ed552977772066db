#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "platform/clock.hpp"
#include "yokotame/sega.hpp"

namespace yokotame::app {

/// Turns the time into sixtieths of a second, however often it is read.
class FixedClock {
 public:
  /// After a longer stall the game carries on where it was, rather than racing to catch up.
  static constexpr int kMaxCatchUp = 8;

  /// The ticks that have come due since the last call.
  int ticks_due(Time now) {
    owed_ += (now - last_.value_or(now)) * sega::kFramesPerSecond;
    last_ = now;
    const auto ticks = owed_ / kTick;
    owed_ %= kTick;
    return static_cast<int>(std::min<std::int64_t>(ticks, kMaxCatchUp));
  }

  /// When the next tick comes due.
  Time next_tick() const {
    return last_.value_or(Time()) + (kTick - owed_) / sega::kFramesPerSecond + Time(1);
  }

 private:
  // Time is counted sixty times over, so that a tick is a whole number.
  static constexpr Time kTick = std::chrono::seconds(1);

  std::optional<Time> last_;
  Time owed_{};
};

}  // namespace yokotame::app
