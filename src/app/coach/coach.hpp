#pragma once

#include "app/coach/drills_dialog.hpp"
#include "app/coach/game_review.hpp"
#include "app/coach/lesson.hpp"
#include "app/coach/progress_dialog.hpp"
#include "app/coach/stage.hpp"
#include "app/feature.hpp"

namespace yokotame::app {

/// Reviews, drills, routes to learn, and the marks of hints.
class Coach : public Feature {
 public:
  explicit Coach(App& app);

  void advance(int ticks) override;
  bool busy() const override;
  bool press(SDL_Keycode key, int modifiers) override;
  bool perform(Action action, bool shifted) override;
  bool run(Command command) override;
  /// Takes drills.
  bool open(const std::filesystem::path& path) override;
  void adjust(std::span<WellView> wells) const override;
  void draw_on(Canvas& picture) const override;
  void draw_windows(const Layout& layout) override;
  void draw_dialogs() override;

  void start_drill(Drill drill);
  /// Follows a movie from the piece that is due at `frame`.
  void learn(std::string name, const Movie& movie, std::int64_t frame = 0);
  /// Follows the session's game from the cursor on.
  void learn_this_game();
  /// Of the piece at the cursor, which the review must have blamed.
  void show_better_move();
  void drill_this_piece();
  void show_drills() { drills_dialog_.open(); }
  void show_progress() { progress_dialog_.open(); }

  GameReview& review() { return review_; }
  /// Null if there is none.
  Lesson* lesson() { return lesson_.get(); }
  const Records& records() const { return records_; }

 private:
  bool score_is_pending() const;
  void review_game();
  void review_past_game(const std::filesystem::path& path);
  void offer_review();
  void try_piece_again();
  void end_lesson();

  App& app_;
  Records records_;
  DrillShelf shelf_;
  Stage stage_;
  GameReview review_;
  DrillsDialog drills_dialog_;
  ProgressDialog progress_dialog_;
  std::unique_ptr<Lesson> lesson_;
  bool review_wanted_ = false;  // As soon as the score has been signed.
  bool was_playing_ = false;    // A person was, on the last turn.
};

}  // namespace yokotame::app
