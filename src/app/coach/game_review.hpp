#pragma once

#include "app/coach/review_job.hpp"
#include "art/picture/canvas.hpp"
#include "session/timeline.hpp"

namespace yokotame::app {

struct App;

/// The review of the session's game, and the way from one of its mistakes to the next.
class GameReview {
 public:
  explicit GameReview(App& app) : app_(app) {}

  /// Reviews the game, which must be of one well under Sega's rules, and pauses it.
  void start();
  /// Judges the same game again by another aim.
  void set_aim(review::Aim aim);
  void close();
  /// Call on every turn. It keeps the timeline's marks and the roll's guide up to date.
  void advance();

  /// Whether there is a review, and it is of the game that the session has now.
  bool shown() const;
  review::Aim aim() const { return aim_; }
  const ReviewJob& job() const { return job_; }
  /// The game as it was reviewed.
  const Track& track() const { return *track_; }
  /// The piece that is due, in play or just locked at the cursor. Null if it is not judged yet.
  const review::PieceReview* current() const;

  /// Pauses on the frame on which the piece appears.
  void go_to(std::int64_t number);
  /// In a game with no mistakes, it goes to inaccuracies.
  void go_to_mistake(bool backwards);

  /// Both placements, and the way to the better.
  void draw_on(Canvas& picture, Rect well) const;

 private:
  void run_job();
  bool matches_session() const;
  void update_marks();
  void update_guide();

  App& app_;
  review::Aim aim_ = review::Aim::either;
  ReviewJob job_;
  std::optional<Track> track_;
  bool shown_ = false;
  std::uint64_t checked_version_ = 0;
  std::int64_t guided_piece_ = 0;
  std::optional<std::int64_t> opened_at_;  // The cursor, until the review has moved it.
};

}  // namespace yokotame::app
