#include "app/coach/coach.hpp"

#include <fmt/format.h>

#include "app/app.hpp"
#include "app/coach/card.hpp"
#include "app/coach/drawing.hpp"
#include "app/coach/drill_lesson.hpp"
#include "app/coach/moment_lesson.hpp"
#include "app/coach/review_panel.hpp"
#include "app/coach/route_lesson.hpp"
#include "app/files/files.hpp"
#include "app/ui/panels/panel.hpp"
#include "formats/text.hpp"

namespace yokotame::app {
namespace {

constexpr const char* kReviewTab = "Review";

bool popup_is_open() {
  return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

/// The bytes of a file that is a drill, by its name or its first line.
std::optional<std::string> drill_bytes(const std::filesystem::path& path) {
  if (in_lower_case(utf8(path.extension())) == ".drill") return read_file(path, kMaxDrillBytes);
  try {
    std::string bytes = read_file(path, kMaxDrillBytes);
    if (LineReader(bytes, utf8(path)).find_format() == kDrillFormat) return bytes;
  } catch (const FileError&) {
    return std::nullopt;  // Whatever opens other files will say what is wrong.
  }
  return std::nullopt;
}

}  // namespace

Coach::Coach(App& app)
    : app_(app),
      records_(app.store),
      shelf_(app.store.folder().empty() ? std::filesystem::path() : app.store.folder() / "drills",
             app.session.notices),
      stage_(app),
      review_(app),
      drills_dialog_(app.session.playback, shelf_, records_),
      progress_dialog_(app, records_) {
  app.debugger.add_tab(
      kReviewTab, [this](PanelContext&) { draw_review_panel(review_); },
      [this] { return review_.shown(); });
}

void Coach::advance(int ticks) {
  if (lesson_ && !stage_.in_use()) end_lesson();
  if (lesson_) {
    stage_.advance(popup_is_open() ? 0 : ticks);
    lesson_->advance(ticks);
  }
  offer_review();
  if (review_wanted_ && !score_is_pending()) review_game();
  review_.advance();
  progress_dialog_.advance();
}

bool Coach::busy() const {
  return review_.job().running() || progress_dialog_.busy() || stage_.countdown() > 0 ||
         (lesson_ && lesson_->busy());
}

void Coach::end_lesson() {
  lesson_.reset();
  stage_.leave();
  app_.session.ai.aim_hints(std::nullopt);
  review_.advance();
  if (review_.shown()) app_.debugger.show_tab(kReviewTab);
}

void Coach::offer_review() {
  const Timeline& timeline = app_.session.timeline;
  const bool ended = std::exchange(was_playing_, timeline.person_playing()) && !was_playing_ &&
                     timeline.stopped(0) && timeline.driver(0) == Driver::person;
  const std::string key = app_.keymap.shortcut(Action::review);
  if (ended && !lesson_ && timeline.mode().reviewable && !key.empty())
    app_.session.notify(key + " reviews this game");
}

/// A review takes the game out of the ranking, so it waits for a score that has earned its place.
bool Coach::score_is_pending() const {
  const Session& session = app_.session;
  if (app_.arcade.screen() == Screen::name_entry) return true;
  if (app_.arcade.screen() != Screen::game || session.playback.paused()) return false;
  const Status& state = session.timeline.state(0);
  const HighScore game = {"", static_cast<int>(state.score), static_cast<int>(state.lines)};
  return session.timeline.ranked(0) && session.timeline.stopped(0) &&
         app_.store.scores().place_of(game).has_value();
}

void Coach::review_past_game(const std::filesystem::path& path) {
  if (!app_.session.files.open_copy(path)) return;
  app_.arcade.show_game();
  review_game();
}

void Coach::review_game() {
  Session& session = app_.session;
  review_wanted_ = score_is_pending();
  if (review_wanted_) return session.notify("The review follows once you have signed your score");
  // The attract mode has put a game of its own in the place of the one that is meant.
  if (app_.arcade.screen() != Screen::game && session.timeline.driver(0) == Driver::ai) {
    const std::vector<PastGame> games = app_.feature<Files>().past_games().list();
    if (!games.empty()) return review_past_game(games.front().path);
  }
  const int well = app_.debugger.well();
  const History& history = session.timeline.history(well);
  if (!session.timeline.mode().reviewable)
    return session.notify("Only games under Sega's rules can be reviewed");
  if (history.end().state().pieces == 0)
    return session.notify("There is nothing to review until a piece has locked");
  app_.arcade.show_game();
  if (session.timeline.wells() > 1) session.editor.play_movie(history.movie(history.end().frame()));
  // A lesson's game stays, to be reviewed like any other.
  stage_.forget();
  review_.start();
  app_.show_panel();
  app_.debugger.show_tab(kReviewTab);
}

void Coach::start_drill(Drill drill) {
  if (shelf_.entries().empty()) shelf_.refresh();
  lesson_ = std::make_unique<DrillLesson>(app_, stage_, records_, shelf_, std::move(drill));
}

void Coach::learn(std::string name, const Movie& movie, std::int64_t frame) {
  if (History(movie).end().state().pieces == 0)
    return app_.session.notify("There is no route to learn until a piece has locked");
  lesson_ = std::make_unique<RouteLesson>(app_, stage_, std::move(name), movie, frame);
}

void Coach::learn_this_game() {
  if (lesson_) end_lesson();
  const Timeline& timeline = app_.session.timeline;
  const History& history = timeline.history(app_.debugger.well());
  learn(game_name(timeline.setup(), timeline.identity()->path),
        history.movie(history.end().frame()), timeline.frame());
}

void Coach::show_better_move() {
  auto lesson = std::make_unique<MomentLesson>(app_, stage_, review_.track(), *review_.current());
  lesson->show_better();
  lesson_ = std::move(lesson);
}

void Coach::try_piece_again() {
  if (review_.current() == nullptr)
    return app_.session.notify("Trying again is for a drill, a route, or a piece of a review");
  lesson_ = std::make_unique<MomentLesson>(app_, stage_, review_.track(), *review_.current());
  lesson_->retry(false);
}

void Coach::drill_this_piece() {
  const review::PieceReview& piece = *review_.current();
  Drill drill = drill_from(review_.track().history().at(piece.start).game.as<sega::Game>(), piece);
  shelf_.keep(drill);
  start_drill(std::move(drill));
}

bool Coach::press(SDL_Keycode key, int /*modifiers*/) {
  if (key != SDLK_ESCAPE || popup_is_open()) return false;
  if (lesson_) {
    end_lesson();
    return true;
  }
  // Escape first drops a selection of frames.
  if (!review_.shown() || app_.debugger.context().selection) return false;
  review_.close();
  return true;
}

bool Coach::perform(Action action, bool shifted) {
  switch (action) {
    case Action::review:
      review_game();
      return true;
    case Action::next_mistake:
      if (dynamic_cast<MomentLesson*>(lesson_.get()) != nullptr) end_lesson();
      review_.shown() ? review_.go_to_mistake(shifted) : review_game();
      return true;
    case Action::retry:
      lesson_ ? lesson_->retry(shifted) : try_piece_again();
      return true;
    case Action::take_over:
    case Action::start_1:
      return lesson_ && (action == Action::take_over || app_.arcade.credits() == 0) &&
             lesson_->proceed();
    default:
      return false;
  }
}

bool Coach::run(Command command) {
  if (command != Command::restart || !lesson_) return false;
  lesson_->retry(false);
  return true;
}

bool Coach::open(const std::filesystem::path& path) {
  bool ours = true;
  app_.session.notices.attempt([&] {
    const std::optional<std::string> bytes = drill_bytes(path);
    ours = bytes.has_value();
    if (!ours) return;
    Drill drill = parse_drill(*bytes, utf8(path));
    shelf_.keep(drill);
    start_drill(std::move(drill));
  });
  return ours;
}

void Coach::adjust(std::span<WellView> wells) const {
  if (lesson_ && app_.session.timeline.driver(0) == Driver::movie) wells.front().player = "coach";
  // The countdown and the result stand where the arrows and the call-outs would.
  if (lesson_ && app_.session.playback.paused()) wells.front().charge_hint = 0;
  if (lesson_ && app_.session.timeline.driver(0) == Driver::person) wells.front().call_outs = false;
}

void Coach::draw_on(Canvas& picture) const {
  const Session& session = app_.session;
  for (int well = 0; well < session.timeline.wells(); ++well)
    draw_marks(picture, app_.cells_of(well), session.ai.hint_marks(well));
  if (lesson_ && stage_.in_use()) {
    lesson_->draw_on(picture, app_.cells_of(0));
    if (stage_.countdown() > 0)
      draw_banner(picture, app_.cells_of(0), std::to_string(stage_.countdown()), kGoldInk);
  } else {
    review_.draw_on(picture, app_.cells_of(0));
  }
}

void Coach::draw_windows(const Layout& layout) {
  // A panel may have changed the game since the last advance().
  if (lesson_ && !stage_.in_use()) end_lesson();
  if (!app_.arcade.shows_session() || (!lesson_ && !review_.shown())) return;
  begin_coach_card(app_, layout);
  const bool lesson_closed = lesson_ && !lesson_->draw_card();
  const ReviewChoice choice = lesson_ ? ReviewChoice::none : draw_review_card(app_, review_);
  end_coach_card();
  if (lesson_closed) end_lesson();
  if (choice == ReviewChoice::close) review_.close();
  if (review_.current() == nullptr) return;
  if (choice == ReviewChoice::show_better) show_better_move();
  if (choice == ReviewChoice::try_again) try_piece_again();
  if (choice == ReviewChoice::make_drill) drill_this_piece();
}

void Coach::draw_dialogs() {
  if (std::optional<Drill> drill = drills_dialog_.draw()) start_drill(std::move(*drill));
  if (const auto path = progress_dialog_.draw()) review_past_game(*path);
}

}  // namespace yokotame::app
