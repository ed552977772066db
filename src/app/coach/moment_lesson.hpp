#pragma once

#include "ai/sega/review/review.hpp"
#include "app/coach/lesson.hpp"
#include "app/coach/stage.hpp"

namespace yokotame::app {

/// One reviewed piece over again, in its own game: the better move, or another try.
class MomentLesson : public Lesson {
 public:
  /// `game` is the one that was reviewed. Follow this with show_better() or retry().
  MomentLesson(App& app, Stage& stage, Track game, review::PieceReview piece);

  void advance(int ticks) override;
  void retry(bool shifted) override;
  /// Plays on from the piece.
  bool proceed() override;
  void draw_on(Canvas& picture, Rect well) const override;
  bool draw_card() override;

  void show_better();

 private:
  bool locked() const;

  App& app_;
  Stage& stage_;
  Track before_;  // The game up to the previous lock.
  review::PieceReview piece_;
  bool showing_ = false;
  bool settled_ = false;
  std::optional<bool> hit_;  // Whether the try reached the better place.
  std::string miss_;
};

}  // namespace yokotame::app
