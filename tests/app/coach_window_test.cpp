#include <doctest/doctest.h>

#include "app/coach/coach.hpp"
#include "app/coach/drill_lesson.hpp"
#include "app/coach/review_screen.hpp"
#include "app/coach/route_lesson.hpp"
#include "harness.hpp"
#include "platform/assets.hpp"
#include "platform/files.hpp"

namespace yokotame::test {
namespace {

using app::Coach;
using app::DrillLesson;
using app::RouteLesson;

Coach& coach_of(Harness& window) {
  return window.app().coach;
}

Drill first_drill() {
  return parse_drill(assets_in("drills").front().bytes, "first");
}

DrillLesson& drill_lesson(Harness& window) {
  REQUIRE(window.screen<DrillLesson>() != nullptr);
  return *window.screen<DrillLesson>();
}

/// Plays the drill that is on to its result, with `key` held.
bool passes_holding(Harness& window, SDL_Keycode key) {
  Harness::key_down(key);
  REQUIRE(window.run_until([&] { return drill_lesson(window).result().has_value(); }));
  Harness::key_up(key);
  window.run();
  return drill_lesson(window).result()->passed;
}

/// Three pieces that are left alone beside an open well.
Launch idle_movie_launch() {
  Launch launch = quick_launch();
  launch.movie = {{.level = 15, .queue = {Piece::I, Piece::S, Piece::O}}, {{230, {}}}};
  for (int index = 0; index < 9 * 4; ++index)
    launch.movie->setup.stack.set({index % 9, kHeight - 1 - index / 9}, Tile::garbage);
  return launch;
}

/// Five Os at top speed, side by side from the left, which make an all clear; and then one more.
Movie route_of_os() {
  Movie movie = {{.level = 15, .queue = {Piece::O}}};
  sega::Game game(movie.setup);
  for (const int column : {0, 2, 8, 6, 4, 0}) {
    const Pose place = {Piece::O, 0, static_cast<std::int8_t>(column - 1), 17};
    const Plan plan = plan_to(game.state(), Hand::human, place).value();
    for (const Input input : plan.inputs) {
      game.step(input);
      movie.append(input);
    }
  }
  return movie;
}

}  // namespace

TEST_CASE("a drill counts down, says why a try failed, and keeps tries and streaks") {
  const ScratchFolder folder;
  const std::string id = drill_id(first_drill());
  {
    Harness window(quick_launch(), {.folder = folder.path()});
    window.run(40);
    coach_of(window).start_drill(first_drill());
    window.run(100);
    CHECK(window.state().frames == 0);
    CHECK_FALSE(passes_holding(window, SDLK_RIGHT));
    CHECK(drill_lesson(window).result()->reason.starts_with("The charge was to the right"));
    CHECK(window.session().playback.paused());
    window.draw();
    for (int again = 0; again < 2; ++again) {
      window.tap(SDLK_r);
      CHECK(passes_holding(window, SDLK_LEFT));
    }

    window.tap(SDLK_r);
    window.session().playback.set_speed(-1);
    CHECK(passes_holding(window, SDLK_LEFT));
    window.tap(SDLK_RETURN);
    CHECK(drill_lesson(window).drill().name == "Charge right");

    window.tap(SDLK_ESCAPE);
    CHECK(window.screen<app::GameScreen>() != nullptr);
    CHECK(window.session().timeline.driver(0) == Driver::ai);
    CHECK(window.state().frames >= 40);
    CHECK(window.session().playback.speed() == 0);
    CHECK(window.app().keeper.past_games().games().empty());
  }
  Harness later(quick_launch(), {.folder = folder.path()});
  CHECK(later.app().store.record_of_drill(id) ==
        DrillRecord{.tries = 4, .passes = 3, .streak = 2, .best_streak = 2});
}

TEST_CASE("a countdown can be paused, and leaving during it is no failure") {
  Harness window;
  coach_of(window).start_drill(first_drill());
  window.run(20);
  SUBCASE("by the key") {
    window.tap(SDLK_p);
  }
  SUBCASE("by going away") {
    Harness::lose_focus();
  }
  window.run(400);
  CHECK(window.state().frames == 0);
  window.tap(SDLK_p);
  window.run(100);
  CHECK(window.state().frames == 0);
  window.run(40);
  CHECK(window.state().frames > 0);
  window.tap(SDLK_r);
  window.tap(SDLK_ESCAPE);
  CHECK(window.app().store.records().drills.empty());
}

TEST_CASE("an endless drill goes from seed to seed, under one record") {
  Harness window;
  review::EndlessDrill endless = {.seed = 3};
  coach_of(window).start_drill(endless);
  window.draw(2);
  REQUIRE(drill_lesson(window).drill() == endless.make());
  const std::vector<Input> way = review::solve_drill(endless.make()).value();
  window.tap(SDLK_p);
  window.session().playback.set_paused(true);
  Movie passing = {endless.make().setup};
  for (const Input input : way) passing.append(input);
  Snapshot played = window.session().timeline.snapshot();
  played.tracks = {app::lesson_track(passing)};
  played.frame = passing.frames();
  window.session().timeline.restore(played);
  window.run(2);
  REQUIRE(drill_lesson(window).result().value().passed);
  CHECK(window.app().store.record_of_drill(endless.id()).passes == 1);

  window.tap(SDLK_RETURN);
  window.draw(2);
  ++endless.seed;
  CHECK(drill_lesson(window).drill() == endless.make());
  CHECK(coach_of(window).next_seed(endless) == 2);
}

TEST_CASE("each cause of loss has a drill") {
  Harness window;
  coach_of(window).start_drill(review::Cause::slip);
  CHECK(drill_lesson(window).drill().grade == 2);
  coach_of(window).start_drill(review::Cause::choice);
  window.run(2);
  CHECK(drill_lesson(window).drill().goal == DrillGoal::height);
}

TEST_CASE("the same pieces can be played again from another level") {
  Launch launch = quick_launch();
  launch.setup.seed = 77;
  Harness window(launch);
  window.run(100);
  window.app().cabinet.play_again(9);
  window.run();
  CHECK(window.session().timeline.setup() == Setup{.seed = 77, .level = 9});
  CHECK(window.session().timeline.person_playing());
  CHECK(window.session().timeline.ranked(0));

  window.command("same-pieces");
  window.draw(3);
  Harness::key_down(SDLK_RETURN);
  window.draw(3);
  CHECK(window.app().dialogs.modal() == nullptr);
  CHECK(window.session().timeline.setup().seed == 77);
}

TEST_CASE("personal bests are kept by starting level, and announced as they are beaten") {
  const ScratchFolder folder;
  write_file(folder / "coach.txt", "yokotame-coach 2\nbest: 0 20 5 3 0\nend\n");
  {
    Harness window(person_launch(), {.folder = folder.path()});
    Harness::key_down(SDLK_DOWN);
    REQUIRE(window.run_until([&] { return window.notice().starts_with("A personal best"); }));
    CHECK(window.notice() == "A personal best from level 0: more points than 20");
    CHECK(window.state().score > 20);
    Harness::key_up(SDLK_DOWN);

    window.app().cabinet.play_again(6);
    window.tap(SDLK_h);
    const auto told = [&] { return window.notice().find("Hints are on, so") != std::string::npos; };
    CHECK_MESSAGE(window.run_until(told, 600), window.notice());
    Harness::key_down(SDLK_DOWN);
    window.run(300);
  }
  Harness later(quick_launch(), {.folder = folder.path()});
  const std::map<int, PersonalBest>& bests = later.app().store.records().bests;
  REQUIRE(bests.size() == 1);
  CHECK(bests.at(0).score > 20);
  CHECK(bests.at(0).lines == 5);
}

TEST_CASE("a drill's demonstration passes it, and counts for nothing") {
  Harness window;
  coach_of(window).start_drill(first_drill());
  drill_lesson(window).demonstrate();
  CHECK(passes_holding(window, SDLK_RIGHT));
  CHECK(window.app().store.records().drills.empty());
}

TEST_CASE("a dropped drill starts, and a bad one says what is wrong") {
  const ScratchFolder folder;
  write_file(folder / "bad.drill", "yokotame-drill 1\nlevel: 100\n");
  write_file(folder / "shared.txt", contents_of(source_path("tests/samples/v1.drill")));
  Harness window;
  Harness::drop_file(folder / "bad.drill");
  window.draw(2);
  CHECK(window.notice().find("bad.drill:2: level must be") != std::string::npos);
  CHECK(window.screen<app::GameScreen>() != nullptr);
  Harness::drop_file(folder / "shared.txt");
  window.run();
  CHECK(drill_lesson(window).drill().name == "The ninth column");
}

TEST_CASE("a corrected drill file takes the place of its old copy in the list") {
  const ScratchFolder folder;
  Harness window;
  Drill drill = {.name = "Tuk", .setup = {.queue = {Piece::I}}, .goal = DrillGoal::survive};
  window.app().files.open(folder.add("mine.drill", format_drill(drill)));
  const std::size_t drills = coach_of(window).shelf.entries().size();
  drill.name = "Tuck";
  drill.setup.level = 9;
  window.app().files.open(folder.add("mine.drill", format_drill(drill)));
  CHECK(coach_of(window).shelf.entries().size() == drills);
  CHECK(coach_of(window).shelf.entries().back().drill == drill);
}

TEST_CASE("a review marks mistakes, goes from one to the next, and shows the better way") {
  Harness window(idle_movie_launch());
  window.tap(SDLK_e);
  REQUIRE(window.screen<app::ReviewScreen>() != nullptr);
  app::ReviewScreen& game = *window.screen<app::ReviewScreen>();
  const app::PanelContext& panels = window.panels();
  REQUIRE(game.job().pieces().size() == 3);
  REQUIRE(panels.marks.size() >= 2);
  window.draw();
  CHECK(window.panels().front_tab == "Review");

  window.tap(SDLK_HOME);
  window.tap(SDLK_n);
  window.tap(SDLK_n);
  CHECK(window.state().frames == panels.marks[1].frame);
  window.tap(SDLK_n, KMOD_LSHIFT);
  REQUIRE(window.state().frames == panels.marks[0].frame);
  const review::PieceReview piece = *game.current();
  CHECK(panels.guide.value().inputs == piece.better);
  CHECK(window.session().timeline.history(0).next_lock(piece.spawn).value().pose == piece.played);

  SUBCASE("the better move") {
    game.show_better_move();
    REQUIRE(window.run_until([&] { return window.state().pieces == piece.number; }));
    CHECK(window.state().active.pose == piece.best);
  }
  SUBCASE("another try") {
    window.tap(SDLK_r);
    CHECK(window.state().frames == piece.start);
    CHECK(window.session().timeline.person_playing());
  }
  SUBCASE("a drill of it") {
    game.make_drill();
    CHECK(drill_lesson(window).drill().target == piece.best);
    CHECK(list_folder(window.app().store.folder.path("drills")).size() == 1);
  }
  window.draw();
  CHECK(panels.marks.empty());
  window.tap(SDLK_ESCAPE);
  CHECK(window.screen<app::ReviewScreen>() == &game);
  CHECK(window.session().timeline.length() == 230);
  CHECK(window.state().frames == piece.spawn);
}

TEST_CASE("a route hints each piece, and puts back a player who leaves it") {
  Harness window;
  const Movie route = route_of_os();
  coach_of(window).learn("Os", route);
  const auto& lesson = *window.screen<RouteLesson>();
  window.run(2);
  CHECK(window.session().ai.hint(0).charge == -1);
  Harness::key_down(SDLK_LEFT);
  REQUIRE(window.run_until([&] { return lesson.done() == 1; }));
  Harness::key_up(SDLK_LEFT);

  REQUIRE(window.run_until([&] { return lesson.off_route(); }));
  window.draw();
  REQUIRE(window.run_until([&] { return !lesson.off_route(); }));
  CHECK(window.state().pieces == 1);
  CHECK(window.state().phase == Phase::entry);
  window.tap(SDLK_r, KMOD_LSHIFT);
  CHECK(window.state().pieces == 0);

  coach_of(window).learn("Os", route, route.frames() - 1);
  window.run(160);
  window.tap(SDLK_r, KMOD_LSHIFT);
  CHECK(window.state().pieces == 5);
}

TEST_CASE("progress reviews each past game once, and keeps its accuracy") {
  Harness window;
  PastGames& games = window.app().keeper.past_games();
  games.save(games.new_name(), *idle_movie_launch().movie);
  window.command("progress");
  window.draw(3);
  const auto& reviewed = window.app().store.records().games;
  REQUIRE(reviewed.size() == 1);
  CHECK(reviewed.begin()->second.accuracy < 900);
  CHECK(reviewed.begin()->second.ending == GameRecord::Ending::alive);
  CHECK_FALSE(window.app().dialogs.busy());
}

TEST_CASE("a lost game's review opens on the piece that lost it, and progress keeps the cause") {
  Harness window;
  Movie lost = {{.seed = 4, .level = 15}};
  for (sega::Game game(lost.setup); !game.over(); game.step({})) lost.append({});
  PastGames& games = window.app().keeper.past_games();
  const std::filesystem::path name = games.new_name();
  games.save(name, lost);
  coach_of(window).review(games.folder() / name);
  window.draw(3);
  app::ReviewScreen& review = *window.screen<app::ReviewScreen>();
  const review::TopOut top_out = review.job().top_out().value();
  CHECK(review.current()->number == top_out.piece);
  CHECK(window.panels().survival.size() == review.job().pieces().size());
  review.show_rescue();
  const auto saved = [&] { return window.state().pieces >= top_out.piece + 20; };
  CHECK(window.run_until(saved));

  window.command("progress");
  window.draw(3);
  CHECK(name_of(window.app().store.records().games.begin()->second.ending) ==
        name_of(top_out.cause));
}

}  // namespace yokotame::test
