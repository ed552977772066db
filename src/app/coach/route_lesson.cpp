#include "app/coach/route_lesson.hpp"

#include <fmt/format.h>

#include "ai/sega/review/drills.hpp"
#include "app/app.hpp"
#include "app/coach/card.hpp"
#include "app/coach/drawing.hpp"
#include "app/ui/widgets.hpp"
#include "formats/plural.hpp"

namespace yokotame::app {
namespace {

/// How long a miss stays in view.
constexpr int kMissTicks = 100;
/// A piece that takes longer than this from lock to lock is being held back.
constexpr int kStallFrames = 5 * sega::kFramesPerSecond;

}  // namespace

RouteLesson::RouteLesson(App& app, Stage& stage, std::string name, const Movie& movie,
                         std::int64_t frame)
    : app_(app), stage_(stage), name_(std::move(name)), route_(lesson_track(movie)) {
  const Status& end = route_.history().end().state();
  steps_ = route_.history().pieces(end.frames, end.pieces);
  assert(!steps_.empty());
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
  stage_.play(std::move(track), beat);
}

void RouteLesson::retry(bool shifted) {
  // Pressed again during the countdown, it goes further back.
  const bool begun = app_.session.timeline.frame() > done_frame_;
  std::int64_t step = begun && !finished() ? done_ : std::max<std::int64_t>(done_ - 1, 0);
  while (shifted && step > 0 && steps_[step - 1].height > 0) --step;
  go_to(step, kQuickBeat);
}

void RouteLesson::leave_route(const PieceRecord& played) {
  const Pose meant = steps_[done_].pose;
  const History& history = app_.session.timeline.history(0);
  miss_ = fmt::format("That is not where the route has the {}.", letter(meant.piece));
  if (app_.session.timeline.mode().charges) {
    Movie own;
    for (const Input input : history.inputs({done_frame_ + 1, played.frame})) own.append(input);
    miss_ = review::explain_miss(history.at(done_frame_).game.as<sega::Game>(), own.runs, meant);
  }
  off_route_ = true;
  wait_ = kMissTicks;
  ++misses_;
  app_.session.playback.set_paused(true);
}

void RouteLesson::follow() {
  const Timeline& timeline = app_.session.timeline;
  const std::int64_t locked = timeline.state(0).pieces;
  if (locked < done_ || (off_route_ && locked == done_)) {
    // The user has stepped back.
    done_ = locked;
    done_frame_ = locked == 0 ? 0 : timeline.history(0).pieces(timeline.frame(), 1).back().frame;
    off_route_ = false;
    wait_ = 0;
  }
  if (off_route_ || finished() || locked == done_) return;
  for (const PieceRecord& played : timeline.history(0).pieces(timeline.frame(), locked - done_)) {
    if (played.pose != steps_[done_].pose) return leave_route(played);
    done_frame_ = played.frame;
    miss_.clear();
    if (++done_ == std::ssize(steps_)) return app_.session.playback.set_paused(true);
  }
}

void RouteLesson::advance(int ticks) {
  follow();
  const bool due = wait_ > 0 && wait_ <= ticks;
  wait_ = std::max(wait_ - ticks, 0);
  if (due) retry(back_to_all_clear_ != 0);
  app_.session.ai.aim_hints(finished() ? std::nullopt : std::optional(steps_[done_].pose),
                            !finished());
}

void RouteLesson::draw_on(Canvas& picture, Rect well) const {
  if (finished()) return draw_banner(picture, well, "DONE", kLimeInk);
  // While full rows are still there, the place is not yet where it will be.
  if (off_route_ || app_.session.timeline.state(0).phase != Phase::clear)
    draw_placement(picture, well, steps_[done_].pose, kRightPlaceColour);
  if (off_route_) draw_banner(picture, well, "MISS", kRoseInk);
}

std::string RouteLesson::advice() const {
  if (finished())
    return fmt::format("That is the whole route, with {}.", counted(misses_, "miss", "misses"));
  const Timeline& timeline = app_.session.timeline;
  const PieceRecord& step = steps_[done_];
  const int level = done_ == 0 ? route_.setup().level : steps_[done_ - 1].level;
  const std::int64_t frames = step.frame - start_of(done_);
  if (timeline.state(0).level != level) {
    return fmt::format(
        "The route is at level {} here, since it is {}. Going back sets your clock to its.", level,
        timeline.state(0).level < level ? "slower" : "quicker");
  }
  if (frames > kStallFrames && timeline.mode().charges) {
    return fmt::format(
        "Take your time: the route spends {} on this piece, while the level timer runs.",
        counted(frames / sega::kFramesPerSecond, "second"));
  }
  if (step.height == 0) return "This piece makes an all clear.";
  return "Put the piece in the outline. The marks under the well show how.";
}

bool RouteLesson::draw_card() {
  const bool closed = card_title(name_);
  if (miss_.empty()) {
    ui::wrapped(advice(), finished() ? ui::kGreen : ui::kText);
  } else {
    ui::wrapped(miss_, ui::kRed);
  }
  ImGui::Separator();
  card_figure("Pieces",
              fmt::format("{} of {}", with_commas(done_), with_commas(std::ssize(steps_))));
  card_figure("Misses", with_commas(misses_));
  ImGui::Spacing();
  if (card_button("Back a piece", app_.keymap.shortcut(Action::retry))) retry(false);
  if (card_button("Last all clear", app_.keymap.shortcut(Action::retry, true))) retry(true);
  ui::text("After a miss, go back", ui::kMuted);
  constexpr std::array<std::string_view, 2> kWaysBack = {"a piece", "to all clear"};
  ui::segments("back", kWaysBack, back_to_all_clear_);
  card_speeds(app_);
  return !closed;
}

}  // namespace yokotame::app
