#include "app/coach/coach.hpp"

#include "app/coach/drill_lesson.hpp"
#include "app/coach/review_screen.hpp"
#include "app/coach/route_lesson.hpp"

namespace yokotame::app {

Coach::Coach(ScreenStack& screens, Store& user_store)
    : store(user_store),
      shelf(user_store.drills, screens.game().session.notices),
      screens_(screens) {}

void Coach::review() {
  SessionView& view = screens_.view();
  Session& session = view.session;
  const History& history = view.debugger.context().history();
  if (!session.timeline.mode().reviewable)
    return session.notices.news(tr("Only games under Sega's rules can be reviewed"));
  if (history.end().state().pieces == 0)
    return session.notices.news(tr("There is nothing to review until a piece has locked"));
  if (session.timeline.wells() > 1) session.editor.play_movie(history.movie(history.end().frame()));
  screens_.push<ReviewScreen>(view, shelf, store);
}

void Coach::review(const std::filesystem::path& movie) {
  if (!screens_.game().session.files.open_copy(movie)) return;
  screens_.show_game();
  review();
}

void Coach::start_drill(Drill drill) {
  if (shelf.entries().empty()) shelf.refresh();
  screens_.show_game();
  screens_.push<DrillLesson>(screens_.game(), shelf, store, std::move(drill));
}

void Coach::start_drill(const review::EndlessDrill& first) {
  screens_.show_game();
  screens_.push<DrillLesson>(screens_.game(), shelf, store, first);
}

void Coach::start_drill(review::Cause cause) {
  using Kind = review::EndlessDrill::Kind;
  if (cause != review::Cause::slip) {
    review::EndlessDrill drill = {cause == review::Cause::charge ? Kind::charge : Kind::dig};
    drill.seed = next_seed(drill);
    return start_drill(drill);
  }
  // Grades 2 and 3 of the course are about the timing of taps and turns.
  shelf.refresh();
  const auto least_practised = [this](const DrillShelf::Entry& entry) {
    const bool timing = entry.file.empty() && (entry.drill.grade == 2 || entry.drill.grade == 3);
    return std::pair(!timing, store.record_of_drill(entry.id).best_streak);
  };
  start_drill(std::ranges::min(shelf.entries(), {}, least_practised).drill);
}

void Coach::learn(std::string name, const Movie& movie, std::int64_t frame) {
  Track route = lesson_track(movie);
  if (route.history().end().state().pieces == 0)
    return screens_.session().notices.news(
        tr("There is no route to learn until a piece has locked"));
  screens_.show_game();
  screens_.push<RouteLesson>(screens_.game(), std::move(name), std::move(route), frame);
}

}  // namespace yokotame::app
