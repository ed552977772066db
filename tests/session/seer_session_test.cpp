#include <doctest/doctest.h>

#include "ai/sega/seer/reading.hpp"
#include "support/games.hpp"

namespace yokotame::test::games {
namespace {

TEST_CASE("seer plays the game of sim in a session, after a rewind, and from a movie of it" *
          doctest::test_suite("slow")) {
  const Launch launch = {{.seed = 11, .level = 15}, {{.agent = {AgentKind::seer, 3'000}}}};
  const Movie whole = simulated(launch, 50);
  Played session(launch);
  session.run_to(whole.frames());
  REQUIRE(movie_of(session) == whole);

  const std::int64_t middle = whole.frames() * 3 / 4;
  session.run_to(middle);
  Launch resumed = launch;
  resumed.movie = movie_of(session);
  session.editor.truncate();
  session.run_to(whole.frames());
  CHECK(movie_of(session) == whole);

  Played other(resumed);
  other.run_to(middle);
  other.editor.set_driver(0, Driver::ai);
  other.run_to(whole.frames());
  CHECK(movie_of(other) == whole);
}

TEST_CASE("seer knows the list at once when it takes over a game that it has only watched") {
  Launch launch = top_speed();
  const Movie others = simulated(launch, 14);
  launch.movie = others;
  launch.players.front().agent = {AgentKind::seer, 3'000};
  Played session(launch);
  session.run_to(others.frames());
  session.editor.set_driver(0, Driver::ai);
  session.run_to(others.frames() + 2);
  CHECK(seer::read_pieces(session.timeline.now(0).memory.seer().shown).seed == launch.setup.seed);
}

}  // namespace
}  // namespace yokotame::test::games
