#include "app/coach/game_review.hpp"

#include <fmt/format.h>

#include "app/app.hpp"
#include "app/coach/drawing.hpp"
#include "app/coach/review_panel.hpp"
#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

void GameReview::start() {
  Session& session = app_.session;
  session.playback.seek(session.timeline.frame());
  // Playing on from a mistake is then to watch it, and not to record over it.
  if (session.timeline.driver(0) == Driver::person) session.editor.set_driver(0, Driver::movie);
  track_ = session.timeline.track(0);
  opened_at_ = session.timeline.frame();
  shown_ = true;
  run_job();
}

void GameReview::set_aim(review::Aim aim) {
  aim_ = aim;
  run_job();
}

void GameReview::run_job() {
  job_.start(track_->movie(track_->played()), aim_);
  guided_piece_ = -1;
  update_marks();
}

void GameReview::close() {
  job_.stop();
  track_.reset();
  shown_ = false;
  update_marks();
  update_guide();
}

bool GameReview::shown() const {
  return track_ &&
         (checked_version_ == app_.session.timeline.version() ? shown_ : matches_session());
}

bool GameReview::matches_session() const {
  const Timeline& timeline = app_.session.timeline;
  if (timeline.wells() != 1 || timeline.length() < track_->played()) return false;
  return timeline.history(0).at(track_->played()).game == track_->history().end().game;
}

void GameReview::advance() {
  if (!track_) return;
  Session& session = app_.session;
  const bool was_shown = shown_;
  if (std::exchange(checked_version_, session.timeline.version()) != session.timeline.version())
    shown_ = matches_session();
  bool news = false;
  try {
    news = job_.poll(session.ai.advice_deadline());
  } catch (const JobError& error) {
    session.notify(std::string("The review stopped: ") + error.what());
  }
  if (news || shown_ != was_shown) update_marks();
  if (!job_.running() && opened_at_) {
    // A user who has not looked round meanwhile is taken to the worst moment.
    const std::vector<std::int64_t>& costliest = job_.summary().costliest;
    if (shown_ && opened_at_ == session.timeline.frame() && !costliest.empty())
      go_to(costliest.front());
    opened_at_.reset();
  }
  update_guide();
}

void GameReview::update_marks() {
  std::vector<TimelineMark>& marks = app_.debugger.context().marks;
  marks.clear();
  if (!shown_) return;
  for (const review::PieceReview& piece : job_.pieces()) {
    if (piece.is_mistake())
      marks.push_back({piece.spawn, colour_of(piece.verdict()), piece.sentence});
  }
}

void GameReview::update_guide() {
  const review::PieceReview* piece = current();
  const std::int64_t number = piece != nullptr && piece->cause ? piece->number : 0;
  if (std::exchange(guided_piece_, number) == number) return;
  std::optional<RollGuide>& guide = app_.debugger.context().guide;
  guide.reset();
  if (number != 0) guide = RollGuide{piece->start + 1, piece->better, "the better way"};
}

const review::PieceReview* GameReview::current() const {
  if (!shown()) return nullptr;
  const std::vector<review::PieceReview>& pieces = job_.pieces();
  const auto found = std::ranges::lower_bound(pieces, app_.session.timeline.frame(), {},
                                              &review::PieceReview::frame);
  return found == pieces.end() ? nullptr : &*found;
}

void GameReview::go_to(std::int64_t number) {
  app_.session.playback.seek(job_.pieces()[number - 1].spawn);
}

void GameReview::go_to_mistake(bool backwards) {
  const std::vector<review::PieceReview>& pieces = job_.pieces();
  const int least = std::ranges::any_of(pieces, &review::PieceReview::is_mistake)
                        ? review::kMistakeLoss
                        : review::kInaccuracyLoss;
  std::vector<std::int64_t> frames;
  for (const review::PieceReview& piece : pieces) {
    if (piece.loss >= least) frames.push_back(piece.spawn);
  }
  Session& session = app_.session;
  if (frames.empty())
    return session.notify(job_.running() ? "No mistake so far" : "This game has no mistake");
  // From the last it goes round to the first.
  const std::int64_t now = session.timeline.frame();
  const std::ptrdiff_t index = backwards
                                   ? std::ranges::lower_bound(frames, now) - frames.begin() - 1
                                   : std::ranges::upper_bound(frames, now) - frames.begin();
  session.playback.seek(frames[(index + std::ssize(frames)) % std::ssize(frames)]);
}

void GameReview::draw_on(Canvas& picture, Rect well) const {
  const review::PieceReview* piece = current();
  const Timeline& timeline = app_.session.timeline;
  if (piece == nullptr || !piece->cause) return;
  // The rows of the clear before it must have gone.
  if (timeline.state(0).phase != Phase::clear || timeline.frame() == piece->frame) {
    draw_placement(picture, well, piece->played, kWrongPlaceColour);
    draw_placement(picture, well, piece->best, kRightPlaceColour);
  }
  draw_marks(picture, well, marks_of(timeline.history(0).at(piece->start).game, piece->better));
}

}  // namespace yokotame::app
