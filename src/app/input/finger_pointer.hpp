#pragma once

#include <imgui.h>

#include <deque>
#include <optional>

#include "art/picture/canvas.hpp"

namespace yokotame::app {

/// Makes a finger into ImGui's mouse. A tap clicks only once it has ended, so it cannot also hit
/// what it opened. A swipe scrolls, and clicks nothing. Afterwards the mouse is nowhere, so no
/// tooltip stays.
class FingerPointer {
 public:
  struct Mouse {
    std::optional<Point> at;
    bool down = false;
  };

  void press(Point at) { contacts_.push_back({at, at}); }
  void move(Point to);
  void release();

  /// Whether step() has more to do.
  bool busy() const { return !contacts_.empty() || speed_ != 0; }
  /// Call before each of ImGui's frames. Returns what its mouse is to do, if that is a finger's
  /// doing.
  std::optional<Mouse> step();

 private:
  struct Contact {
    Point start;
    Point at;
    bool moved = false;
    bool lifted = false;
  };
  enum class Phase : std::uint8_t { landing, hovering, pressing, scrolling, leaving };

  Mouse decide(const Contact& contact);
  void scroll(float by) const;

  std::deque<Contact> contacts_;  // Several, if frames are slower than taps.
  Phase phase_ = Phase::landing;
  ImGuiID scrolled_ = 0;  // A window.
  int scrolled_to_ = 0;   // The finger's y.
  float speed_ = 0;       // In pixels a second. It lasts a while after a swipe.
};

}  // namespace yokotame::app
