#include "ai/sega/route/route.hpp"

#include <doctest/doctest.h>

#include "ai/sega/route/bounds.hpp"
#include "ai/sega/route/timer_progress.hpp"
#include "ai/sega/stretch/ledges.hpp"
#include "formats/fumen.hpp"
#include "support/files.hpp"

namespace yokotame::test {
namespace {

using enum Piece;

/// Plays a movie, and checks every frame against a hand's limit.
sega::State verified(const Movie& movie, Hand hand, bool may_all_clear = true) {
  route::RouteGame game(movie.setup);
  int breaches = 0;
  for (const Run& run : movie.runs) {
    for (std::int64_t frame = 0; frame < run.frames; ++frame) {
      breaches += static_cast<int>(
          broken_limit(hand, game.memory, run.input, game.state().revision).has_value());
      breaches += static_cast<int>(game.play(run.input).all_clear && !may_all_clear);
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

TEST_CASE("the shipped power-on routes reach 999,999 with the human hand") {
  const auto end_of = [](const std::string& name, route::Goal goal) {
    const Movie movie = load_movie(source_path("assets/movies/" + name + ".movie"));
    CHECK(movie.setup == Setup{});
    const sega::State end = verified(movie, Hand::human, goal != route::Goal::no_all_clears);
    CHECK(end.score == sega::kMaxScore);
    CHECK((goal == route::Goal::time ? end.frames : end.lines) >=
          route::lower_bound(goal, {}, first_pieces({}, 1'100)));
    return end;
  };
  CHECK(end_of("power-on", route::Goal::lines).lines <= 102);
  CHECK(end_of("power-on-no-all-clears", route::Goal::no_all_clears).lines <= 403);
  CHECK(end_of("power-on-time", route::Goal::time).frames <= 270 * sega::kFramesPerSecond);
}

TEST_CASE("the bounds count an all clear only where the list and the goal allow one") {
  const auto bound = [](route::Goal goal, Piece piece, int level) {
    return route::lower_bound(goal, {.level = level}, std::vector(1'100, piece));
  };
  // Ten tetris all clears, or with O alone a double of 20,000 for every two lines.
  CHECK(bound(route::Goal::lines, I, 15) == 40);
  CHECK(bound(route::Goal::lines, O, 15) == 98);
  CHECK(bound(route::Goal::time, I, 15) == 100 * 31 + 9 * 42);
  // A hundred tetrises, less one if soft drops can make up for it.
  CHECK(bound(route::Goal::no_all_clears, I, 15) == 400);
  CHECK(bound(route::Goal::no_all_clears, I, 0) == 396);
}

TEST_CASE("a search that is stopped gives the best route so far" * doctest::test_suite("slow")) {
  std::atomic<bool> stop = false;
  const route::Request request = {.setup = {.level = 15}, .hand = Hand::mash};
  const route::Route found = route::find_route(
      request, &stop, [&](const route::RouteGame& best, int) { stop = best.state().lines < 200; });
  CHECK(found.width <= 64);
  CHECK(verified(found.game.movie, Hand::mash).score == sega::kMaxScore);
}

TEST_CASE("on a list of I pieces the route meets the bound, and its fumen has a page a piece") {
  const route::Request request = {
      .setup = {.level = 15, .queue = {I}}, .hand = Hand::mash, .widest = 16, .threads = 2};
  const route::Route found = route::find_route(request);
  const sega::State end = verified(found.game.movie, Hand::mash);
  CHECK(end.score == sega::kMaxScore);
  CHECK(end.lines == 40);
  CHECK(found.lower_bound == 40);
  const std::vector<FumenPage> pages = decode_fumen(route::route_fumen(found.game), "route");
  CHECK(std::ssize(pages) == end.pieces);
  CHECK(pages[10].field == FumenPage().field);
}

TEST_CASE("a stalled piece with no ledge falls by itself") {
  route::RoutePlayer human(Hand::human, Setup{}.revision);
  route::RouteGame slow({.queue = {O}});
  route::RouteGame quick = slow;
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
    route::RoutePlayer player(hand, Setup{}.revision);
    route::RouteGame game(setup);
    REQUIRE(player.play(game, {target, true}, false));
    CHECK(verified(game.movie, hand).active.pose == target);
    CHECK(game.state().frames > 30 + (18 + 10) * 24);
    while (game.state().level == 1) {
      REQUIRE(player.play(game, {game.state().stack.board().dropped({S, 0, 6, -1}), true}, false));
    }
    CHECK(game.state().frames < sega::level_timer_limit(1) + 120);
  }
}

TEST_CASE("the guess at a stall follows the real one, which is far shorter once gravity is quick") {
  Board stairs;
  stairs.columns = {0b111111, 0b1111, 0b11};
  const Pose target = stairs.dropped({S, 0, 6, -1});
  route::Staller staller(Hand::human, Setup{}.revision);
  const auto real_rows = [&](int gravity) {
    return (sega::kEntryDelay + std::ssize(staller.inputs(stairs, gravity, target))) / gravity;
  };
  for (const int gravity : {12, 10}) {
    CHECK(stretch::stall_rows(CollisionMap(stairs, S), target, gravity) ==
          doctest::Approx(real_rows(gravity)).epsilon(0.25));
  }
  CHECK(real_rows(12) > 2 * real_rows(10));
}

TEST_CASE("the timer's progress counts rows and lines as the engine counts levels") {
  route::TimerProgress progress(sega::Game(Setup{}).state());
  progress.place(71, 0);
  CHECK(progress.level() == 0);
  progress.place(30, 1);  // The timer has run out, but a lock that clears cannot use it.
  CHECK(progress.level() == 0);
  progress.place(0, 0);
  CHECK(progress.level() == 1);
  progress.place(5, 3);  // The line before the rise no longer counts.
  CHECK(progress.total() == 72 + 5);
  progress.place(5, 1);
  CHECK(progress.level() == 2);
}

TEST_CASE("a route ends with plain clears when they reach 999,999 before the next all clear") {
  // All clears bring 980,000 in 44 lines. S and Z alone never make another, but ten doubles will
  // do.
  Setup setup = {.level = 15, .queue = std::vector(90, I)};
  setup.queue.insert(setup.queue.end(), 20, O);
  for (int i = 0; i < 60; ++i) setup.queue.insert(setup.queue.end(), {S, Z});
  const route::Route found = route::find_route({setup, Hand::mash, route::Goal::lines, 16});
  const sega::State end = verified(found.game.movie, Hand::mash);
  CHECK(end.score == sega::kMaxScore);
  CHECK(end.lines <= 68);
}

}  // namespace
}  // namespace yokotame::test
