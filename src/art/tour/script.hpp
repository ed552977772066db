#pragma once

#include <array>
#include <string>

#include "art/tour/takes.hpp"

namespace yokotame {

/// A part of the tour. The first four each have a take.
enum class Beat : std::uint8_t { too_late, mashing, charging, correcting, contrast, title };

/// A stretch of a take, played at one speed under one caption. Times are in sixtieths of a second.
struct Shot {
  Beat beat;
  std::string caption;
  int first = 0;  ///< The take's frames.
  int last = 0;
  int ticks_a_frame = 1;
  int frames_a_tick = 1;
  int freeze = 0;  ///< The time for which it then stays on the last frame.

  int play_ticks() const { return (last - first) * ticks_a_frame / frames_a_tick; }
  int ticks() const { return play_ticks() + freeze; }
};

/// Where the tour is at one time.
struct TourTime {
  const Shot* shot = nullptr;
  int tick = 0;  ///< Since the shot began.

  bool frozen() const { return tick >= shot->play_ticks(); }
  int frame() const {
    return frozen() ? shot->last : shot->first + tick * shot->frames_a_tick / shot->ticks_a_frame;
  }
};

/// The tour from start to end. Its cuts and every figure in its captions are read from the takes.
class TourScript {
 public:
  /// Plays the takes, and words the captions in the present language.
  TourScript();

  /// The contrast and the title have the take of the human hand's charge.
  const Take& take(Beat beat) const;
  const std::vector<Shot>& shots() const { return shots_; }
  int length() const;
  /// `tick` is from 0 to length() - 1.
  TourTime at(int tick) const;
  /// The first tick of a beat, and the one after its last.
  std::pair<int, int> span_of(Beat beat) const;

 private:
  /// A beat's first shot starts where this says, and each later one where the last ended.
  void begin(Beat beat, int frame, std::string caption, int freeze);
  /// With no caption, it keeps the last.
  void play_to(int frame, int ticks_a_frame, int freeze, std::string caption = {});
  void add_too_late();
  void add_mashing();
  void add_charging();
  void add_contrast();
  void add_correcting();

  std::array<Take, 4> takes_;
  std::vector<Shot> shots_;
};

/// The most taps a second that the human hand can give.
int human_tap_rate();

}  // namespace yokotame
