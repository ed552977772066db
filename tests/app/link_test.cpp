#include "app/files/link.hpp"

#include <doctest/doctest.h>

#include "formats/document.hpp"

namespace yokotame::test {

TEST_CASE("a link holds the game at the cursor, or else its position") {
  Launch launch;
  launch.movie = parse_movie("yokotame-movie 1\nrules: sega\nseed: 7\ninputs:\n200 D\n", "movie");
  launch.frame = 150;
  Notices notices;
  const Session session(launch, notices);
  const app::LinkFiles files = app::link_files(session.timeline);

  const Document game = read_document(files.game, "link");
  REQUIRE(game.kind == DocumentKind::saved_state);
  CHECK(game.state.frame == 150);
  CHECK(game.state.wells.front().movie == *launch.movie);

  const Document position = read_document(files.position, "link");
  REQUIRE(position.kind == DocumentKind::position);
  REQUIRE(session.timeline.state(0).pieces > 0);
  CHECK(position.movie.setup.stack == session.timeline.state(0).stack);
}

}  // namespace yokotame::test
