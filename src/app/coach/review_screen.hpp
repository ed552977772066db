#pragma once

#include "app/coach/review_job.hpp"
#include "app/files/drill_shelf.hpp"
#include "app/screens/screen.hpp"
#include "store/store.hpp"
#include "text/language.hpp"

namespace yokotame::app {

/// The review of the game under it, and the way from one of its mistakes to the next. It closes
/// when that game is changed.
class ReviewScreen : public Screen {
 public:
  /// The game must be of one well, and reviewable.
  ReviewScreen(SessionView& game, DrillShelf& shelf, Store& store);

  /// While it is on top, the panels have its tab, its marks and the better way.
  void enter() override;
  void leave() override;
  void advance(int ticks, Sound& sound) override;
  bool busy() const override { return Screen::busy() || job_.running(); }
  TouchControls touch_controls() const override;
  Drawing draw() override;
  void draw_windows(const Layout& layout) override;

  const review::Standard& standard() const { return standard_; }
  /// Judges the same game again.
  void set_standard(const review::Standard& standard);
  const ReviewJob& job() const { return job_; }
  /// The piece that is due, in play or just locked at the cursor. Null if it is not judged yet.
  const review::PieceReview* current() const;
  /// Pauses on the frame on which the piece appears.
  void go_to(std::int64_t number);

  // Of the current piece, which the review must have blamed.
  void show_better_move();
  void make_drill();
  /// Plays how a master saves the game, from the piece that lost it.
  void show_rescue();

 private:
  bool game_changed() const;
  /// In a game with no mistakes, it goes to inaccuracies.
  void go_to_mistake(bool backwards);
  void mark_mistakes();
  /// Goes to where the game was lost, or else to its costliest moment.
  void go_to_worst();
  bool lost_the_game(const review::PieceReview& piece) const;
  void draw_verdict(const review::PieceReview& piece);
  void draw_top_out(const review::TopOut& top_out);

  SessionView& game_;
  Session& session_ = game_.session;
  DrillShelf& shelf_;
  Store& store_;
  Track track_ = session_.timeline.track(0);             // As it was reviewed.
  std::uint64_t version_ = session_.timeline.version();  // The latest at which it was still so.
  review::Standard standard_;
  ReviewJob job_;
  const Language* language_ = nullptr;  // Of its sentences.
  std::shared_ptr<Tab> tab_;
  std::optional<std::int64_t> opened_at_;  // The cursor, until the review has moved it.
};

/// The summary: accuracy, losses by cause, how early the charges were, and the costliest moments.
std::shared_ptr<Tab> review_tab(ReviewScreen& review);
ImU32 colour_of(review::Verdict verdict);
/// The mark that chess players would give it, such as "?!", so that none rests on its colour.
std::string_view sign_of(review::Verdict verdict);

}  // namespace yokotame::app
