#pragma once

#include <vector>

#include "yokotame/input.hpp"

namespace yokotame::app {

/// One switch of a player's lever and buttons. The first four are in the order of Lever.
enum class Switch : std::uint8_t { left, right, down, up, a, b, c };
inline constexpr int kPlayers = 2;

/// A person's lever and buttons: it turns presses and releases, which come at any time, into one
/// Input a frame. No tap is lost, however short. Of two directions the newer wins, and the older
/// resumes when that is released.
class Stick {
 public:
  /// Tells apart the keys, pad buttons and axes that may hold one switch.
  using Source = std::int64_t;

  static constexpr int kRepeatDelay = 10;
  static constexpr int kRepeatGap = 2;

  void press(Switch which, Source source);
  void release(Source source);
  void release_all();
  /// Whether take() gives a neutral frame between left and right, as a real lever must.
  void set_neutral_frame(bool on) { neutral_frame_ = on; }

  /// The input for one frame. Up does nothing on the cabinet, so it yields to any other direction.
  Input take();
  /// The same, for rules that act on every frame of the lever: a push acts once, again after
  /// kRepeatDelay frames, and then every kRepeatGap. Up, the hard drop, never repeats.
  Input take_repeating();
  /// Drops the taps that no frame has used, for when nobody is listening.
  void forget_taps() { taps_.clear(); }

 private:
  struct Hold {
    Switch which;
    Source source;
  };

  bool reverses(Lever lever) const;
  Lever take_lever();
  Lever take_repeating_lever();
  Input with_buttons(Lever lever);
  bool take_button(Switch button, bool was_down);

  std::vector<Hold> holds_;   // Oldest first.
  std::vector<Switch> taps_;  // Presses that no frame has used, oldest first.
  Input last_;
  Lever repeating_ = Lever::neutral;
  int until_repeat_ = 0;
  bool neutral_frame_ = true;
};

}  // namespace yokotame::app
