#include "ai/sega/route/route.hpp"

#include <doctest/doctest.h>

#include "ai/sega/route/chain.hpp"
#include "formats/fumen.hpp"
#include "support/files.hpp"

namespace yokotame::test {
namespace {

using enum Piece;

/// Plays a movie, and checks every frame against a hand's limit.
sega::State verified(const Movie& movie, Hand hand) {
  route::Performance game(movie.setup);
  int breaches = 0;
  for (const Run& run : movie.runs) {
    for (std::int64_t frame = 0; frame < run.frames; ++frame) {
      breaches += static_cast<int>(
          broken_limit(hand, game.memory, run.input, game.state().revision).has_value());
      game.play(run.input);
    }
  }
  CHECK(breaches == 0);
  return game.state();
}

std::vector<Piece> first_pieces(const Setup& setup, int count) {
  sega::Dealer dealer(setup);
  std::vector<Piece> list(count);
  for (Piece& piece : list) piece = dealer.draw();
  return list;
}

TEST_CASE("the shipped power-on route reaches 999,999 with the human hand") {
  const Movie movie = load_movie(source_path("assets/movies/power-on.movie"));
  CHECK(movie.setup == Setup{});
  const sega::State end = verified(movie, Hand::human);
  CHECK(end.score == sega::kMaxScore);
  CHECK(end.lines <= 102);
  CHECK(end.lines >= route::fewest_lines_possible(first_pieces({}, 1'100), 0));
}

TEST_CASE("every stretch that is found empties the well, for the points that it claims") {
  const std::vector<Piece> list = first_pieces({.seed = 77}, 100);
  route::Performer mash(Hand::mash, Setup{}.revision);
  int found = 0;
  for (int end = 15; end <= 60; end += route::kPiecesPerStep) {
    const route::Finish finish = {end, list[end - 1] == I ? 4 : 2, 8};
    for (const route::Stretch& stretch :
         route::find_stretches(list, finish, Hand::mash, 100, [] { return false; })) {
      route::Performance game({.level = 15, .queue = {list.begin() + stretch.first, list.end()}});
      for (const Pose placement : stretch.placements) REQUIRE(mash.play(game, {placement}, true));
      CHECK(stretch.end() == finish.end);
      CHECK(game.state().score == stretch.points);
      CHECK(game.state().lines * 10 == game.state().pieces * 4);
      ++found;
    }
  }
  CHECK(found >= 2);
}

TEST_CASE("the bound counts an all clear only where the list allows one") {
  // With no kicks, nothing turns an upright S, Z or T under the roof that it would need.
  for (const Piece piece : kPieces)
    CHECK(route::can_all_clear(piece, 3) == (piece == L || piece == J));
  // Ten tetris all clears, or with O alone a double of 20,000 for every two lines.
  CHECK(route::fewest_lines_possible(std::vector(1'100, I), 15) == 40);
  CHECK(route::fewest_lines_possible(std::vector(1'100, O), 15) == 98);
}

TEST_CASE("on a list of I pieces the route meets the bound, and its fumen has a page a piece") {
  const route::Request request = {
      .setup = {.level = 15, .queue = {I}}, .hand = Hand::mash, .widest = 2, .threads = 2};
  const route::Route found = route::find_route(request);
  const sega::State end = verified(found.game.movie, Hand::mash);
  CHECK(end.score == sega::kMaxScore);
  CHECK(end.lines == 40);
  CHECK(found.lower_bound == 40);
  const std::vector<FumenPage> pages = decode_fumen(route::route_fumen(found.game), "route");
  CHECK(std::ssize(pages) == end.pieces);
  CHECK(pages[10].field == FumenPage().field);
}

TEST_CASE("a dawdled piece with no ledge falls by itself") {
  route::Performer human(Hand::human, Setup{}.revision);
  route::Performance slow({.queue = {O}});
  route::Performance quick = slow;
  REQUIRE(human.play(slow, {{O, 0, -1, 17}, true}, false));
  REQUIRE(human.play(quick, {{O, 0, -1, 17}}, true));
  CHECK(slow.state().frames == 30 + 18 * 48 + 29);
  CHECK(quick.state().frames < 70);
  CHECK_FALSE(human.play(quick, {{O, 0, -1, 17}}, true));
}

TEST_CASE("beside a ledge every hand stalls for longer, but no longer than the level timer needs") {
  Setup setup = {.level = 1, .queue = {S}};
  for (const int y : {17, 18, 19}) setup.stack.set({0, y}, Tile::garbage);
  const Pose target = {S, 0, 6, 17};
  for (const Hand hand : {Hand::tas, Hand::mash, Hand::human}) {
    route::Performer performer(hand, Setup{}.revision);
    route::Performance game(setup);
    REQUIRE(performer.play(game, {target, true}, false));
    CHECK(verified(game.movie, hand).active.pose == target);
    CHECK(game.state().frames > 30 + (18 + 10) * 24);
    while (game.state().level == 1) {
      REQUIRE(
          performer.play(game, {game.state().stack.board().dropped({S, 0, 6, -1}), true}, false));
    }
    CHECK(game.state().frames < sega::level_timer_limit(1) + 120);
  }
}

}  // namespace
}  // namespace yokotame::test
