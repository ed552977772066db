#pragma once

#include "art/picture/canvas.hpp"

namespace yokotame::app {

/// Ticks to a beat of the countdown: the first time, and on each later try.
inline constexpr int kFirstBeat = 50;
inline constexpr int kQuickBeat = 16;

/// Something that the coach has the user play or watch on the Stage.
class Lesson {
 public:
  Lesson() = default;
  Lesson(const Lesson&) = delete;
  Lesson& operator=(const Lesson&) = delete;
  virtual ~Lesson() = default;

  /// Called on every turn, after the game has moved on.
  virtual void advance(int ticks) = 0;
  /// Whether it changes while the game is paused.
  virtual bool busy() const { return false; }
  /// The key for another try.
  virtual void retry(bool shifted) = 0;
  /// The key to go on. Returns false if there is nowhere to go.
  virtual bool proceed() { return false; }

  /// `well` is the rectangle of the well's cells.
  virtual void draw_on(Canvas& picture, Rect well) const = 0;
  /// Draws the contents of the card, and returns false if the user has closed it.
  virtual bool draw_card() = 0;
};

}  // namespace yokotame::app
