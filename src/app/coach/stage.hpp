#pragma once

#include <string>

#include "session/timeline.hpp"

namespace yokotame::app {

struct App;

/// Puts a lesson's games in the session in place of the user's own, and brings that back after.
class Stage {
 public:
  explicit Stage(App& app) : app_(app) {}

  /// The person plays on from the end of `track`, after a countdown of three beats of `beat` ticks.
  void play(Track track, int beat);
  /// Plays `track` back from `frame`.
  void show(Track track, std::int64_t frame);
  /// Brings back the game and the speed that the first of those replaced.
  void leave();
  /// Ends the lesson, and leaves its game in the session.
  void forget();

  /// Call on every turn.
  void advance(int ticks);
  /// Whether the session still has the lesson's game. The user may have put another in its place.
  bool in_use() const;
  /// 3, 2 or 1, or 0 once the game has begun.
  int countdown() const { return (ticks_left_ + beat_ - 1) / beat_; }
  /// Pauses, unless rows have yet to vanish.
  void hold_between_pieces();

 private:
  void put(Track track, std::int64_t frame);

  App& app_;
  std::shared_ptr<GameIdentity> identity_;
  Snapshot own_game_;
  bool was_paused_ = false;
  int own_speed_ = 0;
  int beat_ = 1;
  int ticks_left_ = 0;
};

/// A track of `movie` for a lesson.
Track lesson_track(const Movie& movie);

}  // namespace yokotame::app
