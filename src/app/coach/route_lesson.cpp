#include "app/coach/route_lesson.hpp"

#include "app/screens/well_marks.hpp"
#include "app/ui/card.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {
namespace {

/// How long a miss stays in view.
constexpr int kMissTicks = 100;
/// A piece that takes longer than this from lock to lock is being held back.
constexpr int kStallFrames = 5 * sega::kFramesPerSecond;

}  // namespace

RouteLesson::RouteLesson(SessionView& own, std::string name, Track route, std::int64_t frame)
    : Lesson(own), name_(std::move(name)), route_(std::move(route)) {
  const Status& end = route_.history().end().state();
  steps_ = route_.history().pieces(end.frames, end.pieces);
  assert(!steps_.empty());
  on("retry-further", [this] { go_back(true); });
  const auto due = std::ranges::upper_bound(steps_, frame, {}, &PieceRecord::frame);
  go_to(due == steps_.end() ? 0 : due - steps_.begin(), kFirstBeat);
}

/// The past becomes the route's own, so its level timer is right again.
void RouteLesson::go_to(std::int64_t step, int beat) {
  done_ = step;
  done_frame_ = start_of(step);
  off_route_ = false;
  wait_ = 0;
  Track track = route_;
  track.truncate(done_frame_);
  play(std::move(track), beat);
}

void RouteLesson::go_back(bool to_all_clear) {
  // Pressed again during the countdown, it goes further back.
  const bool begun = timeline_.frame() > done_frame_;
  std::int64_t step = begun && !finished() ? done_ : std::max<std::int64_t>(done_ - 1, 0);
  while (to_all_clear && step > 0 && steps_[step - 1].height > 0) --step;
  go_to(step, kQuickBeat);
}

void RouteLesson::leave_route(const PieceRecord& played) {
  const Pose meant = steps_[done_].pose;
  miss_ = timeline_.mode().charges ? explain_miss(done_frame_, played.frame, meant)
                                   : tr("That is not where the route has the {piece}.",
                                        {{"piece", std::string(1, letter(meant.piece))}});
  off_route_ = true;
  wait_ = kMissTicks;
  ++misses_;
  session_.playback.set_paused(true);
}

void RouteLesson::follow_route() {
  const std::int64_t locked = timeline_.state(0).pieces;
  if (locked < done_ || (off_route_ && locked == done_)) {
    // The user has stepped back.
    done_ = locked;
    done_frame_ = locked == 0 ? 0 : timeline_.history(0).pieces(timeline_.frame(), 1).back().frame;
    off_route_ = false;
    wait_ = 0;
  }
  if (off_route_ || finished() || locked == done_) return;
  for (const PieceRecord& played : timeline_.history(0).pieces(timeline_.frame(), locked - done_)) {
    if (played.pose != steps_[done_].pose) return leave_route(played);
    done_frame_ = played.frame;
    miss_.clear();
    if (++done_ == std::ssize(steps_)) return session_.playback.set_paused(true);
  }
}

void RouteLesson::follow(int ticks) {
  follow_route();
  const bool due = wait_ > 0 && wait_ <= ticks;
  wait_ = std::max(wait_ - ticks, 0);
  if (due) go_back(back_to_all_clear_ != 0);
  session_.ai.aim_hints(finished() ? std::nullopt : std::optional(steps_[done_].pose), !finished());
}

void RouteLesson::draw_on(Canvas& picture, Rect well) const {
  if (finished()) return draw_banner(picture, well, tr("DONE"), kLimeInk);
  // While full rows are still there, the place is not yet where it will be.
  if (off_route_ || timeline_.state(0).phase != Phase::clear)
    draw_right_place(picture, well, steps_[done_].pose);
  if (off_route_) draw_banner(picture, well, tr("MISS"), kRoseInk);
}

std::string RouteLesson::advice() const {
  if (finished())
    return tr_n("That is the whole route, with {count} miss.",
                "That is the whole route, with {count} misses.", misses_);
  const PieceRecord& step = steps_[done_];
  const int level = done_ == 0 ? route_.setup().level : steps_[done_ - 1].level;
  const std::int64_t frames = step.frame - start_of(done_);
  if (timeline_.state(0).level != level) {
    return tr(timeline_.state(0).level < level
                  ? msg("The route is at level {level} here, since it is slower. Going back sets "
                        "your clock to its.")
                  : msg("The route is at level {level} here, since it is quicker. Going back sets "
                        "your clock to its."),
              {{"level", level}});
  }
  if (frames > kStallFrames && timeline_.mode().charges) {
    return tr(
        "Take your time: the route spends {seconds} seconds on this piece, while the level timer "
        "runs.",
        {{"seconds", frames / sega::kFramesPerSecond}});
  }
  if (step.height == 0) return tr("This piece makes an all clear.");
  return tr("Put the piece in the outline. The marks under the well show how.");
}

void RouteLesson::draw_contents() {
  if (miss_.empty()) {
    ui::wrapped(advice(), finished() ? ui::kGreen : ui::kText);
  } else {
    ui::wrapped(miss_, ui::kRed);
  }
  ImGui::Separator();
  card_figure(tr("Pieces"), tr("{done} of {all}", {{"done", with_commas(done_)},
                                                   {"all", with_commas(std::ssize(steps_))}}));
  card_figure(tr("Misses"), with_commas(misses_));
  ImGui::Spacing();
  card_button(practice_.commands, "retry", tr("Back a piece"));
  card_button(practice_.commands, "retry-further", tr("Last all clear"));
  ui::text(tr("After a miss, go back"), ui::kMuted);
  const std::array<std::string_view, 2> ways_back = {tr("a piece"), tr("to all clear")};
  ui::segments("back", ways_back, back_to_all_clear_);
}

}  // namespace yokotame::app
