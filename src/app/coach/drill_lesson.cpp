#include "app/coach/drill_lesson.hpp"

#include <fmt/format.h>

#include "app/app.hpp"
#include "app/coach/card.hpp"
#include "app/coach/drawing.hpp"
#include "app/ui/widgets.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {
namespace {

/// A drill of the user's may have only a solution that is exact to the frame.
void find_solution(const Drill& drill, const Reply<std::vector<Input>>& reply) {
  std::optional<std::vector<Input>> inputs = review::solve_drill(drill);
  if (!inputs) inputs = review::solve_drill(drill, 0);
  reply(inputs.value_or(std::vector<Input>()));
}

}  // namespace

DrillLesson::DrillLesson(App& app, Stage& stage, Records& records, const DrillShelf& shelf,
                         Drill drill)
    : app_(app), stage_(stage), records_(records), shelf_(shelf) {
  begin(std::move(drill));
}

void DrillLesson::begin(Drill drill) {
  drill_ = std::move(drill);
  id_ = drill_id(drill_);
  solution_.reset();
  solver_.start<find_solution>(drill_);
  start_try(kFirstBeat);
}

void DrillLesson::start_try(int beat) {
  demonstration_wanted_ = demonstrating_ = helped_ = settled_ = false;
  judged_pieces_ = 0;
  result_.reset();
  stage_.play(lesson_track({drill_.setup}), beat);
}

/// A try that is dropped once its first piece has appeared is a failure.
void DrillLesson::give_up() {
  if (!result_ && !demonstrating_ && app_.session.timeline.now(0).spawn_frame > 0) count(false);
}

void DrillLesson::retry(bool /*shifted*/) {
  give_up();
  start_try(kQuickBeat);
}

bool DrillLesson::proceed() {
  const Drill* next = shelf_.after(drill_);
  if (result_ && result_->passed && !demonstrating_ && next != nullptr) {
    begin(*next);
  } else if (result_ || demonstrating_) {
    start_try(kQuickBeat);
  }
  return true;
}

void DrillLesson::demonstrate() {
  demonstration_wanted_ = !solution_;
  if (!solution_) return;
  if (solution_->empty()) return app_.session.notify("The AI finds no way to pass this drill");
  give_up();
  Movie movie = {drill_.setup};
  for (const Input input : *solution_) movie.append(input);
  demonstrating_ = true;
  settled_ = false;
  judged_pieces_ = 0;
  result_.reset();
  stage_.show(lesson_track(movie), 0);
}

void DrillLesson::poll_solver() {
  try {
    while (auto inputs = solver_.take(app_.session.ai.advice_deadline()))
      solution_ = std::move(inputs);
  } catch (const JobError& error) {
    solution_.emplace();
    app_.session.notify(std::string("The AI stopped: ") + error.what());
  }
  if (demonstration_wanted_ && solution_) demonstrate();
}

void DrillLesson::count(bool passed) {
  records_.change([&](CoachRecords& records) { records.drills[id_].add(passed, helped_); });
}

void DrillLesson::judge() {
  const Session& session = app_.session;
  const Timeline& timeline = session.timeline;
  helped_ = helped_ || session.playback.speed() < 0 || app_.settings().hints ||
            timeline.driver(0) != Driver::person ||
            (session.playback.paused() && stage_.countdown() == 0);
  if (std::exchange(judged_pieces_, timeline.state(0).pieces) == timeline.state(0).pieces) return;
  result_ = review::judge_drill(drill_, timeline.history(0).movie(timeline.frame()).runs);
  if (result_ && !demonstrating_) count(result_->passed);
}

void DrillLesson::advance(int /*ticks*/) {
  poll_solver();
  if (!result_) judge();
  if (result_ && !settled_) {
    stage_.hold_between_pieces();
    settled_ = app_.session.playback.paused();
  }
  const bool aimed = drill_.goal == DrillGoal::place;
  app_.session.ai.aim_hints(aimed ? std::optional(drill_.target) : std::nullopt);
}

void DrillLesson::draw_on(Canvas& picture, Rect well) const {
  const Timeline& timeline = app_.session.timeline;
  const Status& state = timeline.state(0);
  const bool missed = result_ && !result_->passed;
  if (drill_.goal == DrillGoal::place && (state.pieces == 0 || (missed && state.lines == 0)))
    draw_placement(picture, well, drill_.target, kRightPlaceColour);
  if (drill_.goal == DrillGoal::height) {
    const int y = well.bottom() - drill_.amount * kCellSize - 1;
    for (int x = 1; x < well.w; x += 4) picture.fill({well.x + x, y, 2, 1}, kRightPlaceColour);
  }
  if (demonstrating_ && !result_ && timeline.frame() < std::ssize(*solution_)) {
    draw_marks(picture, well,
               marks_of(timeline.now(0).game, std::span(*solution_).subspan(timeline.frame())));
  }
  if (result_ && !demonstrating_)
    draw_banner(picture, well, missed ? "FAIL" : "PASS", missed ? kRoseInk : kLimeInk);
}

void DrillLesson::draw_result() const {
  if (demonstrating_)
    return ui::wrapped(result_ ? "Now you try." : "This is one way to do it.", ui::kCyan);
  if (!result_) return ui::wrapped(drill_.about, ui::kMuted);
  ui::wrapped(result_->reason, result_->passed ? ui::kGreen : ui::kRed);
  if (result_->passed && helped_)
    ui::wrapped("A streak needs full speed, with no hints or pause.", ui::kMuted);
}

bool DrillLesson::draw_card() {
  const bool closed = card_title(drill_.name);
  ui::wrapped(review::goal_words(drill_));
  draw_result();
  ImGui::Separator();
  const Status& state = app_.session.timeline.state(0);
  if (drill_.pieces > 1)
    card_figure("Pieces left",
                std::to_string(std::max<std::int64_t>(drill_.pieces - state.pieces, 0)));
  const DrillRecord record = records_.of_drill(id_);
  card_figure("Passes",
              fmt::format("{} of {}", with_commas(record.passes), with_commas(record.tries)));
  card_figure("Streak", fmt::format("{} (best {})", record.streak, record.best_streak));
  ImGui::Spacing();

  const bool goes_on =
      result_ && result_->passed && !demonstrating_ && shelf_.after(drill_) != nullptr;
  if (card_button("Try again", app_.keymap.shortcut(Action::retry), result_ && !goes_on))
    retry(false);
  if (goes_on) {
    if (card_button("Next drill", app_.keymap.shortcut(Action::take_over), true)) proceed();
  } else if (card_button("Show me", demonstration_wanted_ ? "thinking" : "")) {
    demonstrate();
  }
  card_speeds(app_);

  return !closed;
}

}  // namespace yokotame::app
