#pragma once

#include "app/coach/lesson.hpp"

namespace yokotame::app {

/// Follows a movie piece by piece, and puts the player back when they leave it.
class RouteLesson : public Lesson {
 public:
  /// Begins with the piece that is in play or due at `frame`. The route must lock a piece.
  RouteLesson(SessionView& own, std::string name, Track route, std::int64_t frame);

  bool busy() const override { return Lesson::busy() || wait_ > 0; }

  /// Pieces that have gone where the route has them.
  std::int64_t done() const { return done_; }
  bool off_route() const { return off_route_; }

 private:
  void follow(int ticks) override;
  void retry() override { go_back(false); }
  void draw_on(Canvas& picture, Rect well) const override;
  std::string title() const override { return name_; }
  void draw_contents() override;

  std::int64_t start_of(std::int64_t step) const { return step == 0 ? 0 : steps_[step - 1].frame; }
  bool finished() const { return done_ == std::ssize(steps_); }
  void go_to(std::int64_t step, int beat);
  /// By a piece, or to the last all clear.
  void go_back(bool to_all_clear);
  void follow_route();
  void leave_route(const PieceRecord& played);
  std::string advice() const;

  std::string name_;
  Track route_;
  std::vector<PieceRecord> steps_;
  std::int64_t done_ = 0;
  std::int64_t done_frame_ = 0;  // When the last of those locked, in the player's game.
  bool off_route_ = false;
  int wait_ = 0;  // Ticks until the player is put back.
  int misses_ = 0;
  int back_to_all_clear_ = 0;  // Where a miss leads: 0 or 1, as the card's choice has it.
  std::string miss_;           // Why the latest miss was one.
};

}  // namespace yokotame::app
