#pragma once

#include "app/screens/screen.hpp"

namespace yokotame::app {

/// Ticks to a beat of the countdown: the first time, and on each later try.
inline constexpr int kFirstBeat = 50;
inline constexpr int kQuickBeat = 16;

/// Something that the coach has the user play or watch, in a session of its own. Nothing played
/// there is kept or ranked.
class Lesson : public Screen {
 public:
  void advance(int ticks, Sound& sound) final;
  void suspend() final { held_ = ticks_left_ > 0; }
  bool busy() const override { return Screen::busy() || (ticks_left_ > 0 && !held_); }
  TouchControls touch_controls() const final;
  Drawing draw() final;
  void draw_windows(const Layout& layout) final;

 protected:
  explicit Lesson(SessionView& own);

  /// Called on every update, after the game has moved on.
  virtual void follow(int ticks) = 0;
  /// The key for another try, and the key to go on.
  virtual void retry() = 0;
  virtual void proceed() {}
  /// `well` is the rectangle of the well's cells.
  virtual void draw_on(Canvas& picture, Rect well) const = 0;
  virtual std::string title() const = 0;
  /// What the card has between its title and its choice of speed.
  virtual void draw_contents() = 0;

  /// The person plays on from the end of `track`, after a countdown of three beats of `beat` ticks.
  void play(Track track, int beat);
  /// Plays `track` back from `frame`.
  void show(Track track, std::int64_t frame);
  /// 3, 2 or 1, or 0 once the game has begun.
  int countdown() const { return (ticks_left_ + beat_ - 1) / beat_; }
  /// Pauses, unless rows have yet to vanish. Returns whether the game is paused.
  bool hold_between_pieces();
  /// Why the piece that the person locked after frame `start`, on frame `lock`, missed `meant`.
  std::string explain_miss(std::int64_t start, std::int64_t lock, Pose meant) const;

  SessionView practice_;
  Session& session_ = practice_.session;
  const Timeline& timeline_ = session_.timeline;

 private:
  void put(Track track, std::int64_t frame);

  std::shared_ptr<GameIdentity> identity_ = timeline_.identity();
  int beat_ = 1;
  int ticks_left_ = 0;
  bool held_ = false;  // The countdown is paused.
};

/// A track of `movie` for a lesson.
Track lesson_track(const Movie& movie);

/// The card left of the well, on which the coach speaks. Its cross runs "back". On a touch
/// screen it is the sheet.
void draw_coach_card(SessionView& view, const Layout& layout, std::string_view title,
                     const std::function<void()>& draw_contents);

}  // namespace yokotame::app
