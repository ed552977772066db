#include <doctest/doctest.h>

#include "ai/sega/agents.hpp"
#include "ai/sega/controller.hpp"
#include "support/games.hpp"

namespace yokotame::test::games {

using Kind = Goal::Kind;

TEST_CASE("a session plays the game that sim does, without ever waiting for the AI") {
  for (const HandSettings hand :
       {HandSettings{Hand::human}, {Hand::mash}, {Hand::human, kFlawless}}) {
    const Movie expected = simulated(top_speed(hand), 12);
    Played session(top_speed(hand));
    session.ai.set_blocking(false);
    session.run_to(expected.frames());
    CHECK(movie_of(session) == expected);
  }
}

TEST_CASE("two wells share a cursor, and each plays its own sim game") {
  Launch launch = top_speed();
  launch.players.push_back(top_speed({Hand::mash}).players.front());
  Played session(launch);
  for (const int well : {1, 0}) {
    const Movie expected = simulated(launch, 8, well);
    session.run_to(expected.frames());
    CHECK(movie_of(session, well) == expected);
    CHECK(session.timeline.state(0).frames == session.timeline.state(1).frames);
  }
}

TEST_CASE("seeking gives the same state as playing through") {
  Played session(top_speed());
  std::vector<FrameState> played = {session.timeline.now(0)};
  while (session.timeline.frame() < 2 * History::kBlockFrames + 50) {
    session.tick();
    played.push_back(session.timeline.now(0));
  }
  for (std::int64_t frame = std::ssize(played) - 1; frame >= 0; --frame) {
    session.playback.seek(frame);
    REQUIRE(session.timeline.now(0) == played[frame]);
  }
  session.playback.seek(1'000'000);
  CHECK(session.timeline.now(0) == played.back());
}

TEST_CASE("rewinding to any frame and letting the AI go on gives the same game as sim") {
  for (const HandSettings hand : {HandSettings{Hand::human},
                                  {Hand::human, kFlawless},
                                  {Hand::mash, Skill{.reaction = 5, .jitter = 1}}}) {
    const Movie expected = simulated(top_speed(hand), 4);
    Played session(top_speed(hand));
    session.run_to(expected.frames());
    for (std::int64_t frame = expected.frames() - 1; frame >= 0; frame -= 7) {
      CAPTURE(frame);
      session.playback.seek(frame);
      session.editor.truncate();  // So that the AI must play it again, not replay it.
      REQUIRE(session.timeline.length() == frame);
      session.run_to(expected.frames());
      REQUIRE(movie_of(session) == expected);
    }
  }
}

TEST_CASE("the AI takes up its own movie on any frame and plays the rest of it") {
  for (const HandSettings hand : {HandSettings{Hand::human}, {Hand::human, kFlawless}}) {
    Launch launch = top_speed(hand);
    launch.movie = simulated(launch, 4);
    Played session(launch);
    for (std::int64_t frame = 1; frame < launch.movie->frames(); frame += 23) {
      CAPTURE(frame);
      session.editor.play_movie(*launch.movie);
      session.playback.seek(frame);
      session.editor.set_driver(0, Driver::ai);
      session.playback.step_frame();
      session.settle();
      REQUIRE(session.timeline.length() == frame + 1);
      session.run_to(launch.movie->frames());
      REQUIRE(movie_of(session) == *launch.movie);
    }
  }
}

TEST_CASE("the speed runs from a sixteenth to unlimited") {
  Played session(top_speed());
  session.playback.set_speed(-100);
  session.tick(47);
  CHECK(session.timeline.frame() == 2);
  session.playback.set_speed(2);
  session.tick(10);
  CHECK(session.timeline.frame() == 42);
  session.playback.set_paused(true);
  session.tick(10);
  CHECK(session.timeline.frame() == 42);
  CHECK(speed_name(kSlowestSpeed) == "1/16");

  session.editor.play_movie({{}, {{5000, {}}}});
  session.playback.set_speed(100);
  session.playback.set_paused(false);
  session.tick();
  CHECK(session.timeline.frame() == 5000);
}

TEST_CASE("steps go both ways, by frame and by piece") {
  Played session(top_speed());
  session.playback.step_frame();
  session.playback.step_frame();
  session.tick(5);
  CHECK(session.timeline.frame() == 2);
  CHECK(session.playback.paused());

  std::vector<std::int64_t> spawns = {0};
  for (int piece = 0; piece < 3; ++piece) {
    session.playback.step_piece();
    session.settle();
    CHECK(session.timeline.now(0).events.spawned);
    CHECK(session.timeline.state(0).pieces == piece);
    spawns.push_back(session.timeline.frame());
  }
  session.playback.step_frame_back();
  CHECK(session.timeline.frame() == spawns.back() - 1);
  for (int piece = 2; piece >= 0; --piece) {
    session.playback.step_piece_back();
    CHECK(session.timeline.frame() == spawns[piece]);
  }
}

TEST_CASE("a run stops on the first frame that meets its goal") {
  Played session(top_speed());
  session.run_to({Kind::lock});
  CHECK(session.timeline.state(0).pieces == 1);
  CHECK(session.timeline.now(0).events.locked);
  session.run_to({Kind::clear});
  CHECK(session.timeline.now(0).events.lines == session.timeline.state(0).lines);
  session.run_to({Kind::correction});
  const sega::Events events = session.timeline.now(0).events;
  CHECK((events.was_grounded && (events.turned || events.shifted)));
  session.run_to({Kind::level, 17});
  CHECK(session.timeline.state(0).level == 17);
  CHECK(session.timeline.now(0).events.level_up);

  session.editor.play_movie({{}, {{5000, {Lever::down}}}});
  session.run_to({Kind::top_out});
  CHECK(session.timeline.over());
  CHECK(session.playback.paused());
  CHECK(session.timeline.frame() == session.timeline.length());
  CHECK(!session.busy());
}

TEST_CASE("a movie pauses at its end, and plays again from its start") {
  Played session({{}, top_speed().players, Movie{{}, {{40, {Lever::left}}}}});
  session.tick(50);
  CHECK(session.timeline.frame() == 40);
  CHECK(session.timeline.movie_ended());
  CHECK(contains(session.notice(), "The movie has ended"));
  session.playback.set_paused(false);
  session.tick(3);
  CHECK(session.timeline.frame() == 3);
}

TEST_CASE("a history lets its oldest decisions go, and no input with them") {
  InputRecord move{{Lever::left}, InputSource::ai};
  const sega::Controller controller(make_agent({AgentKind::classic}), {}, 0);
  move.decision.emplace();
  controller.next_input(sega::Game().state(), *move.decision);

  History history(Movie{});
  const auto frames = static_cast<std::int64_t>(History::kDecisionBytes / sizeof(ControllerMemory));
  for (std::int64_t frame = 0; frame < frames; ++frame) history.append(move);
  CHECK(!history.record(1).decision);
  CHECK(history.record(frames).decision == move.decision);
  CHECK(history.movie(frames).runs == std::vector<Run>{{frames, move.input}});
}

TEST_CASE("an analysis ranks what the hand can reach, with terms and plans that hold") {
  Played session(top_speed());
  session.run_to(300);
  session.run_to({Kind::spawn});
  const auto analysis = session.ai.analysis(0, Analysis::Depth::reach, false);
  REQUIRE(analysis);
  CHECK(std::ranges::count(analysis->reach, true, &Reach::human) ==
        std::ssize(analysis->candidates));
  for (const Candidate& candidate : analysis->candidates) {
    double sum = 0;
    for (const CandidateTerm& term : candidate.terms) sum += term.value;
    CHECK(sum == candidate.value);
    REQUIRE(candidate.plan);
    sega::Game game = session.timeline.now(0).game.as<sega::Game>();
    for (const Input input : candidate.plan->inputs) game.step(input);
    CHECK(game.state().active.pose == candidate.placement);
  }
}

}  // namespace yokotame::test::games
