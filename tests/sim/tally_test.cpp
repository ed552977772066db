#include "sim/tally.hpp"

#include <doctest/doctest.h>

#include "support/files.hpp"

namespace yokotame::test {
namespace {

Tally tally_of(const Movie& movie) {
  sega::Game game(movie.setup);
  Tally tally;
  for (const Run& run : movie.runs) {
    for (std::int64_t i = 0; i < run.frames; ++i) {
      const sega::Events events = game.step(run.input);
      tally.record(game.state(), events);
    }
  }
  return tally;
}

Tally tally_of_t_pieces(int level, const std::string& inputs) {
  return tally_of(parse_movie(
      "yokotame-movie 1\nqueue: T\nlevel: " + std::to_string(level) + "\ninputs:\n" + inputs, ""));
}

TEST_CASE("a charge in the entry delay belongs to the coming piece") {
  // The first piece locks on frame 49, and the second appears on frame 80.
  const std::string first = "49 D\n40 L\n";
  CHECK(tally_of_t_pieces(15, first).top_speed == Style{.pieces = 1});
  CHECK(tally_of_t_pieces(15, first + "20 D").top_speed ==
        Style{.pieces = 2, .repeated = 1, .charged = 1, .pushes = 1});
}

TEST_CASE("a charge that fills after the spawn repeats but was not made ahead") {
  CHECK(tally_of_t_pieces(15, "20 -\n24 R\n10 D").top_speed ==
        Style{.pieces = 1, .repeated = 1, .pushes = 1});
}

TEST_CASE("only a move that succeeds on the ground is a correction") {
  CHECK(tally_of_t_pieces(15, "35 -\n1 L A\n1 R\n20 D").top_speed ==
        Style{.pieces = 1, .pushes = 2, .presses = 1});
  CHECK(tally_of_t_pieces(15, "55 -\n5 L\n1 D").top_speed.corrected == 1);
  CHECK(tally_of_t_pieces(15, "55 -\n5 - A\n1 D").top_speed ==
        Style{.pieces = 1, .corrected = 1, .presses = 1});
  const Style against_the_wall = tally_of_t_pieces(15, "60 L\n1 D").top_speed;
  CHECK(against_the_wall.pieces == 1);
  CHECK(against_the_wall.corrected == 0);
}

TEST_CASE("slower pieces stay out of the figures for top speed") {
  const Tally tally = tally_of_t_pieces(14, "49 D");
  CHECK(tally.any_speed.pieces == 1);
  CHECK_FALSE(tally.top_speed.per_piece(&Style::pushes));
}

TEST_CASE("tetrises, all clears and the lines at 999,999 are counted") {
  // Each five O pieces clear two rows and empty the well, for 20,000 points.
  Movie movie = parse_movie("yokotame-movie 1\nqueue: O\nlevel: 15", "");
  sega::Game game(movie.setup);
  while (game.state().lines < 104) {
    const sega::State& state = game.state();
    const int aim = 2 * static_cast<int>(state.pieces % 5) - 1;
    Input input{Lever::down, 0};
    if (state.active.pose.x != aim) input.lever = aim < 3 ? Lever::left : Lever::right;
    if (direction(state.input.lever) != 0) input = {};
    movie.append(input);
    REQUIRE_FALSE(game.step(input).topped_out);
  }
  const Tally tally = tally_of(movie);
  CHECK(tally.all_clears == 52);
  CHECK(tally.tetrises == 0);
  CHECK(tally.lines_at_max == 100);
  CHECK(tally_of(load_movie(source_path("tests/cases/movies/tetris-all-clear.movie"))).tetrises ==
        1);
}

}  // namespace
}  // namespace yokotame::test
