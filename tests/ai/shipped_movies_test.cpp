#include <doctest/doctest.h>

#include "ai/positions.hpp"
#include "support/files.hpp"
#include "yokotame/movie.hpp"
#include "yokotame/player.hpp"

namespace yokotame::test {
namespace {

/// The game after the first `frames` of a movie, each of which must keep the human hand's limit.
sega::Game played_by_human(const Movie& movie, std::int64_t frames) {
  Table table = {sega::Game(movie.setup)};
  int breaches = 0;
  for (const Run& run : movie.runs) {
    for (std::int64_t i = 0; i < run.frames && table.game.state().frames < frames; ++i) {
      breaches += static_cast<int>(
          broken_limit(Hand::human, table.memory, run.input, movie.setup.revision).has_value());
      table.play(run.input);
    }
  }
  CHECK(breaches == 0);
  return table.game;
}

TEST_CASE("the power-on route of revision 1 still plays, and the AI can take it over") {
  const Movie movie = load_movie(source_path("tests/samples/v1-power-on.movie"));
  CHECK(movie.setup.revision == 1);
  const sega::State end = played_by_human(movie, movie.frames()).state();
  CHECK(end.frames == 31'087);
  CHECK(end.score == sega::kMaxScore);
  CHECK(end.lines == 102);

  sega::Game game = played_by_human(movie, 30'000);
  const std::int64_t pieces = game.state().pieces + 30;
  Player player(built_in_agent("classic"), Hand::human);
  while (!game.over() && game.state().pieces < pieces) player.play_frame(game);
  CHECK_FALSE(game.over());
}

}  // namespace
}  // namespace yokotame::test
