#include "app/coach/drill_lesson.hpp"

#include "app/screens/well_marks.hpp"
#include "app/ui/card.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {
namespace {

/// A drill of the user's may have only a solution that is exact to the frame.
void find_solution(const Drill& drill, const Reply<std::vector<Input>>& reply) {
  std::optional<std::vector<Input>> inputs = review::solve_drill(drill);
  if (!inputs) inputs = review::solve_drill(drill, 0);
  reply(inputs.value_or(std::vector<Input>()));
}

void make_drill(const review::EndlessDrill& endless, const Reply<Drill>& reply) {
  reply(endless.make());
}

}  // namespace

DrillLesson::DrillLesson(SessionView& own, const DrillShelf& shelf, Store& store, Drill drill)
    : Lesson(own), store_(store), shelf_(shelf) {
  begin(std::move(drill));
}

DrillLesson::DrillLesson(SessionView& own, const DrillShelf& shelf, Store& store,
                         const review::EndlessDrill& first)
    : Lesson(own),
      store_(store),
      shelf_(shelf),
      drill_{first.name()},
      coming_(first),
      awaited_(true) {
  session_.playback.set_paused(true);
  maker_.start<make_drill>(first);
}

void DrillLesson::poll_maker() {
  std::optional<Drill> drill;
  if (!session_.notices.attempt([&] { drill = maker_.take(session_.ai.advice_deadline()); }))
    return close();
  if (!drill) return;
  awaited_ = false;
  begin(std::move(*drill));
  ++coming_->seed;
  maker_.start<make_drill>(*coming_);
}

void DrillLesson::begin(Drill drill) {
  drill_ = std::move(drill);
  id_ = coming_ ? coming_->id() : drill_id(drill_);
  solution_.reset();
  solver_.start<find_solution>(drill_);
  start_try(kFirstBeat);
}

void DrillLesson::start_try(int beat) {
  demonstration_wanted_ = demonstrating_ = helped_ = settled_ = false;
  judged_pieces_ = 0;
  result_.reset();
  play(lesson_track({drill_.setup}), beat);
}

/// A try that is dropped once its first piece has appeared is a failure.
void DrillLesson::give_up() {
  if (!result_ && !demonstrating_ && timeline_.now(0).spawn_frame > 0) count(false);
}

void DrillLesson::retry() {
  if (awaited_) return;
  give_up();
  start_try(kQuickBeat);
}

bool DrillLesson::goes_on() const {
  return result_ && result_->passed && !demonstrating_ &&
         (coming_ || shelf_.after(drill_) != nullptr);
}

void DrillLesson::go_on() {
  awaited_ = coming_.has_value();
  if (!awaited_) begin(*shelf_.after(drill_));
}

void DrillLesson::proceed() {
  if (awaited_) return;
  if (goes_on()) {
    go_on();
  } else if (result_ || demonstrating_) {
    start_try(kQuickBeat);
  }
}

void DrillLesson::demonstrate() {
  demonstration_wanted_ = !solution_;
  if (!solution_) return;
  if (solution_->empty())
    return session_.notices.news(tr("The AI finds no way to pass this drill"));
  give_up();
  Movie movie = {drill_.setup};
  for (const Input input : *solution_) movie.append(input);
  demonstrating_ = true;
  settled_ = false;
  judged_pieces_ = 0;
  result_.reset();
  show(lesson_track(movie), 0);
}

void DrillLesson::poll_solver() {
  const bool worked = session_.notices.attempt([this] {
    while (auto inputs = solver_.take(session_.ai.advice_deadline())) solution_ = std::move(inputs);
  });
  if (!worked) solution_.emplace();
  if (demonstration_wanted_ && solution_) demonstrate();
}

void DrillLesson::count(bool passed) {
  store_.add_try(id_, passed, helped_);
}

void DrillLesson::judge() {
  helped_ = helped_ || session_.playback.speed() < 0 || practice_.chrome.settings.hints ||
            timeline_.driver(0) != Driver::person ||
            (session_.playback.paused() && countdown() == 0);
  if (std::exchange(judged_pieces_, timeline_.state(0).pieces) == timeline_.state(0).pieces) return;
  result_ = review::judge_drill(drill_, timeline_.history(0).movie(timeline_.frame()).runs);
  if (result_ && !demonstrating_) count(result_->passed);
}

void DrillLesson::follow(int /*ticks*/) {
  if (awaited_) return poll_maker();
  poll_solver();
  if (!result_) judge();
  if (result_ && !settled_) settled_ = hold_between_pieces();
  const bool aimed = drill_.goal == DrillGoal::place;
  session_.ai.aim_hints(aimed ? std::optional(drill_.target) : std::nullopt);
}

void DrillLesson::draw_on(Canvas& picture, Rect well) const {
  if (awaited_) return;
  const Status& state = timeline_.state(0);
  const bool missed = result_ && !result_->passed;
  if (drill_.goal == DrillGoal::place && (state.pieces == 0 || (missed && state.lines == 0)))
    draw_right_place(picture, well, drill_.target);
  if (drill_.goal == DrillGoal::height) {
    const int y = well.bottom() - drill_.amount * kCellSize - 1;
    for (int x = 1; x < well.w; x += 4) picture.fill({well.x + x, y, 2, 1}, kRightPlaceColour);
  }
  if (demonstrating_ && !result_ && timeline_.frame() < std::ssize(*solution_)) {
    draw_marks(picture, well,
               marks_of(timeline_.now(0).game, std::span(*solution_).subspan(timeline_.frame())));
  }
  if (result_ && !demonstrating_)
    draw_banner(picture, well, missed ? tr("FAIL") : tr("PASS"), missed ? kRoseInk : kLimeInk);
}

void DrillLesson::draw_result() const {
  if (demonstrating_)
    return ui::wrapped(result_ ? tr("Now you try.") : tr("This is one way to do it."), ui::kCyan);
  if (!result_) return ui::wrapped(tr_drill(drill_.about), ui::kMuted);
  ui::wrapped(result_->reason, result_->passed ? ui::kGreen : ui::kRed);
  if (result_->passed && helped_)
    ui::wrapped(tr("A streak needs full speed, with no hints or pause."), ui::kMuted);
}

void DrillLesson::draw_contents() {
  if (awaited_) return ui::wrapped(tr("Making the drill…"), ui::kMuted);
  ui::wrapped(review::goal_words(drill_));
  draw_result();
  ImGui::Separator();
  const Status& state = timeline_.state(0);
  if (drill_.pieces > 1)
    card_figure(tr("Pieces left"),
                std::to_string(std::max<std::int64_t>(drill_.pieces - state.pieces, 0)));
  if (coming_) card_figure(tr("Seed"), std::to_string(coming_->seed - 1));
  const DrillRecord record = store_.record_of_drill(id_);
  card_figure(tr("Passes"), tr("{done} of {all}", {{"done", with_commas(record.passes)},
                                                   {"all", with_commas(record.tries)}}));
  card_figure(tr("Streak"), tr("{streak} (best {best})",
                               {{"streak", record.streak}, {"best", record.best_streak}}));
  ImGui::Spacing();

  card_button(practice_.commands, "retry", nullptr, result_ && !goes_on());
  if (goes_on()) {
    card_button(practice_.commands, "take-over", tr("Next drill"), true);
  } else if (card_button(tr("Show me"), demonstration_wanted_ ? tr("thinking") : "")) {
    demonstrate();
  }
  if (coming_ && result_ && !goes_on() && card_button(tr("Skip it"))) go_on();
}

}  // namespace yokotame::app
