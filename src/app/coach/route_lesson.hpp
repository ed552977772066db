#pragma once

#include "app/coach/lesson.hpp"
#include "app/coach/stage.hpp"

namespace yokotame::app {

/// Follows a movie piece by piece, and puts the player back when they leave it.
class RouteLesson : public Lesson {
 public:
  /// Begins with the piece that is in play or due at `frame`. The movie must lock a piece.
  RouteLesson(App& app, Stage& stage, std::string name, const Movie& movie, std::int64_t frame);

  void advance(int ticks) override;
  bool busy() const override { return wait_ > 0; }
  /// Goes back a piece or, with Shift, to the last all clear.
  void retry(bool shifted) override;
  bool proceed() override { return true; }
  void draw_on(Canvas& picture, Rect well) const override;
  bool draw_card() override;

  /// Pieces that have gone where the route has them.
  std::int64_t done() const { return done_; }
  bool off_route() const { return off_route_; }

 private:
  std::int64_t start_of(std::int64_t step) const { return step == 0 ? 0 : steps_[step - 1].frame; }
  bool finished() const { return done_ == std::ssize(steps_); }
  void go_to(std::int64_t step, int beat);
  void follow();
  void leave_route(const PieceRecord& played);
  std::string advice() const;

  App& app_;
  Stage& stage_;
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
