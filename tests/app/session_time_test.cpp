#include <doctest/doctest.h>

#include "app/games.hpp"

namespace yokotame::test::games {

using app::Driver;
using Kind = app::Goal::Kind;

TEST_CASE("a session plays the game that sim does, without ever waiting for the AI") {
  for (const HandSettings hand : {HandSettings{Hand::human}, {Hand::mash}, {Hand::human, 10, 2}}) {
    const Movie expected = simulated(top_speed(hand), 12);
    Played session(top_speed(hand));
    session.set_patient(false);
    session.run_to(expected.frames());
    CHECK(movie_of(session) == expected);
  }
}

TEST_CASE("two wells share a cursor, and each plays its own sim game") {
  app::Launch launch = top_speed();
  launch.seats.push_back(top_speed({Hand::mash}).seats.front());
  Played session(launch);
  for (const int well : {1, 0}) {
    const Movie expected = simulated(launch, 8, well);
    session.run_to(expected.frames());
    CHECK(movie_of(session, well) == expected);
    CHECK(session.state(0).frames == session.state(1).frames);
  }
}

TEST_CASE("seeking gives the same state as playing through") {
  Played session(top_speed());
  std::vector<app::Moment> played = {session.now(0)};
  while (session.frame() < 2 * app::History::kChapterFrames + 50) {
    session.tick();
    played.push_back(session.now(0));
  }
  for (std::int64_t frame = std::ssize(played) - 1; frame >= 0; --frame) {
    session.seek(frame);
    REQUIRE(session.now(0) == played[frame]);
  }
  session.seek(1'000'000);
  CHECK(session.now(0) == played.back());
}

TEST_CASE("rewinding to any frame and letting the AI go on gives the same game as sim") {
  for (const HandSettings hand : {HandSettings{Hand::human}, {Hand::mash, 5, 1}}) {
    const Movie expected = simulated(top_speed(hand), 4);
    Played session(top_speed(hand));
    session.run_to(expected.frames());
    for (std::int64_t frame = expected.frames() - 1; frame >= 0; frame -= 7) {
      CAPTURE(frame);
      session.seek(frame);
      session.truncate();  // So that the AI must play it again, not replay it.
      REQUIRE(session.length() == frame);
      session.run_to(expected.frames());
      REQUIRE(movie_of(session) == expected);
    }
  }
}

TEST_CASE("the AI takes up its own movie on any frame and plays the rest of it") {
  for (const HandSettings hand : {HandSettings{Hand::human}, {Hand::human, 10, 2}}) {
    app::Launch launch = top_speed(hand);
    launch.movie = simulated(launch, 4);
    Played session(launch);
    for (std::int64_t frame = 1; frame < launch.movie->frames(); frame += 23) {
      CAPTURE(frame);
      session.play_movie(*launch.movie);
      session.seek(frame);
      session.set_driver(0, Driver::ai);
      session.run_to(launch.movie->frames());
      REQUIRE(movie_of(session) == *launch.movie);
    }
  }
}

TEST_CASE("the speed runs from a sixteenth to unlimited") {
  Played session(top_speed());
  session.set_speed(-100);
  session.tick(47);
  CHECK(session.frame() == 2);
  session.set_speed(2);
  session.tick(10);
  CHECK(session.frame() == 42);
  session.set_paused(true);
  session.tick(10);
  CHECK(session.frame() == 42);
  CHECK(app::speed_name(app::kSlowestSpeed) == "1/16");

  session.play_movie({{}, {{5000, {}}}});
  session.set_speed(100);
  session.set_paused(false);
  session.tick();
  CHECK(session.frame() == 5000);
}

TEST_CASE("steps go both ways, by frame and by piece") {
  Played session(top_speed());
  session.step_frame();
  session.step_frame();
  session.tick(5);
  CHECK(session.frame() == 2);
  CHECK(session.paused());

  std::vector<std::int64_t> spawns = {0};
  for (int piece = 0; piece < 3; ++piece) {
    session.step_piece();
    session.settle();
    CHECK(session.now(0).events.spawned);
    CHECK(session.state(0).pieces == piece);
    spawns.push_back(session.frame());
  }
  session.step_frame_back();
  CHECK(session.frame() == spawns.back() - 1);
  for (int piece = 2; piece >= 0; --piece) {
    session.step_piece_back();
    CHECK(session.frame() == spawns[piece]);
  }
}

TEST_CASE("a run stops on the first frame that meets its goal") {
  Played session(top_speed());
  session.run_to({Kind::lock});
  CHECK(session.state(0).pieces == 1);
  CHECK(session.now(0).events.locked);
  session.run_to({Kind::clear});
  CHECK(session.now(0).events.lines == session.state(0).lines);
  session.run_to({Kind::correction});
  const sega::Events events = session.now(0).events;
  CHECK((events.was_grounded && (events.turned || events.shifted)));
  session.run_to({Kind::level, 17});
  CHECK(session.state(0).level == 17);
  CHECK(session.now(0).events.level_up);

  session.play_movie({{}, {{5000, {Lever::down}}}});
  session.run_to({Kind::top_out});
  CHECK(session.over());
  CHECK(session.paused());
  CHECK(session.frame() == session.length());
  CHECK(!session.busy());
}

TEST_CASE("a movie pauses at its end, and plays again from its start") {
  Played session({{}, top_speed().seats, Movie{{}, {{40, {Lever::left}}}}});
  session.tick(50);
  CHECK(session.frame() == 40);
  CHECK(session.movie_ended());
  CHECK(contains(session.notice(), "The movie has ended"));
  session.set_paused(false);
  session.tick(3);
  CHECK(session.frame() == 3);
}

TEST_CASE("a history lets its oldest decisions go, and no input with them") {
  app::Move move{{Lever::left}, app::Author::ai};
  const Pilot pilot(make_agent({AgentKind::classic}), {}, 0);
  move.decision.emplace();
  pilot.next_input(sega::Game().state(), *move.decision);

  app::History history(Movie{});
  const auto frames = static_cast<std::int64_t>(app::History::kDecisionBytes / sizeof(PilotMemory));
  for (std::int64_t frame = 0; frame < frames; ++frame) history.append(move);
  CHECK(!history.move(1).decision);
  CHECK(history.move(frames).decision == move.decision);
  CHECK(history.movie(frames).runs == std::vector<Run>{{frames, move.input}});
}

TEST_CASE("an analysis ranks what the hand can reach, with terms and plans that hold") {
  Played session(top_speed());
  session.run_to(300);
  session.run_to({Kind::spawn});
  const auto analysis = session.analysis(0, app::Analysis::Depth::reach);
  REQUIRE(analysis);
  CHECK(std::ranges::count(analysis->reach, true, &app::Analysis::Reach::human) ==
        std::ssize(analysis->choices));
  for (const app::Analysis::Choice& choice : analysis->choices) {
    Value sum = 0;
    for (const Term& term : choice.candidate.terms) sum += term.value;
    CHECK(sum == choice.candidate.value);
    REQUIRE(choice.plan);
    sega::Game game = session.now(0).game.as<sega::Game>();
    for (const Input input : choice.plan->inputs) game.step(input);
    CHECK(game.state().active.pose == choice.candidate.placement);
  }
}

}  // namespace yokotame::test::games
