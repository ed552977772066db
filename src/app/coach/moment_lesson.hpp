#pragma once

#include "ai/sega/review/review.hpp"
#include "app/coach/lesson.hpp"

namespace yokotame::app {

/// One reviewed piece over again, in its own game: the better move, or another try.
class MomentLesson : public Lesson {
 public:
  /// `game` is the one that was reviewed. It begins with another try.
  MomentLesson(SessionView& own, Track game, review::PieceReview piece);

  void show_better();
  /// `inputs` go on for many pieces.
  void show_rescue(std::span<const Input> inputs);

 private:
  void follow(int ticks) override;
  void retry() override;
  /// Plays on from the piece.
  void proceed() override;
  void draw_on(Canvas& picture, Rect well) const override;
  std::string title() const override;
  void draw_contents() override;

  bool locked() const;
  void show_inputs(std::span<const Input> inputs);

  Track before_;  // The game up to the previous lock.
  review::PieceReview piece_;
  bool showing_ = false;
  bool rescuing_ = false;
  bool settled_ = false;
  std::optional<bool> hit_;  // Whether the try reached the better place.
  std::string miss_;
};

}  // namespace yokotame::app
