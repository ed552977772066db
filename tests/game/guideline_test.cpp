#include "support/guideline.hpp"

#include <doctest/doctest.h>

#include <set>

#include "formats/movie_text.hpp"
#include "support/files.hpp"

namespace yokotame::guideline {
namespace {

using test::guideline_setup;
using test::play_keys;
using Cells = std::array<Cell, 4>;

/// A slot for a T-spin double at x = 4, roofed on the left, and the keys that fill it.
constexpr std::string_view kDoubleSlot = "GGGG...... GGG...GGGG GGGG.GGGGG";
constexpr std::string_view kIntoDoubleSlot = "BVBU";

Cells active_cells(const Game& game) {
  return cells(game.state().active.location);
}

Cells spawn_cells(std::string_view piece) {
  return active_cells(Game(guideline_setup(piece)));
}

static_assert(std::is_trivially_copyable_v<State>);

TEST_CASE("guideline: pieces spawn flat side down in the top row that is shown") {
  CHECK(spawn_cells("I") == Cells{{{3, 0}, {4, 0}, {5, 0}, {6, 0}}});
  CHECK(spawn_cells("O") == Cells{{{4, -1}, {4, 0}, {5, -1}, {5, 0}}});
  CHECK(spawn_cells("T") == Cells{{{3, 0}, {4, -1}, {4, 0}, {5, 0}}});
  CHECK(spawn_cells("L") == Cells{{{3, 0}, {4, 0}, {5, -1}, {5, 0}}});
  CHECK(spawn_cells("J") == Cells{{{3, -1}, {3, 0}, {4, 0}, {5, 0}}});
  CHECK(spawn_cells("S") == Cells{{{3, 0}, {4, -1}, {4, 0}, {5, -1}}});
  CHECK(spawn_cells("Z") == Cells{{{3, -1}, {4, -1}, {4, 0}, {5, 0}}});
}

TEST_CASE("guideline: every bag has all seven pieces, and seeds differ") {
  std::set<std::vector<Piece>> orders;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    Bag bag({.seed = seed});
    for (int round = 0; round < 5; ++round) {
      std::vector<Piece> order(kPieceCount);
      for (Piece& piece : order) piece = bag.draw();
      CHECK(std::ranges::is_permutation(order, kPieces));
      orders.insert(order);
    }
  }
  CHECK(orders.size() > 95);
}

TEST_CASE("guideline: seed 0 deals what it always has, or movies would change") {
  Bag bag({});
  std::string letters;
  for (int i = 0; i < 14; ++i) letters += letter(bag.draw());
  CHECK(letters == "LIOSZJTOTIJLSZ");
}

TEST_CASE("guideline: nothing falls or locks by itself") {
  Game game(guideline_setup("T"));
  play_keys(game, "V");
  const Cells resting = active_cells(game);
  for (int frame = 0; frame < 1000; ++frame) game.step({Lever::down});
  CHECK(active_cells(game) == resting);
  CHECK(game.state().pieces == 0);
  CHECK(game.state().score == 19);
}

TEST_CASE("guideline: every lever frame acts, but a button acts only when pressed") {
  Game game(guideline_setup("T"));
  for (int frame = 0; frame < 3; ++frame) game.step({Lever::left, kButtonB});
  CHECK(game.state().active.location == location_at(Piece::T, 1, 1, 18));
  game.step({Lever::up});
  game.step({Lever::up});
  CHECK(game.state().pieces == 2);
  CHECK(game.state().score == 2 * 18 + 2 * 19);
}

TEST_CASE("guideline: a frame holds, then turns, then works the lever") {
  Game game(guideline_setup("TI"));
  game.step({Lever::up, kButtonB | kButtonC});
  CHECK(game.state().hold == Piece::T);
  CHECK(format_rows(game.state().well) == std::vector<std::string>(4, ".....I...."));
}

TEST_CASE("guideline: there is one hold a piece, and it starts the piece afresh") {
  Game game(guideline_setup("TILJSZO"));
  play_keys(game, "BLLCC");
  CHECK(game.state().hold == Piece::T);
  CHECK(game.state().active.location == spawn_location(Piece::I));
  CHECK(game.state().previews == std::array{Piece::L, Piece::J, Piece::S, Piece::Z, Piece::O});
  play_keys(game, "UC");
  CHECK(game.state().hold == Piece::L);
  CHECK(game.state().active.location == spawn_location(Piece::T));
}

TEST_CASE("guideline: turns kick off the wall and the floor, and O stays put") {
  Game wall(guideline_setup("I"));
  play_keys(wall, "BLLLLLA");
  CHECK(active_cells(wall) == Cells{{{0, 0}, {1, 0}, {2, 0}, {3, 0}}});
  Game floor(guideline_setup("T"));
  play_keys(floor, "VB");
  CHECK(active_cells(floor) == Cells{{{3, 17}, {3, 18}, {3, 19}, {4, 18}}});
  Game square(guideline_setup("O"));
  play_keys(square, "BBA");
  CHECK(active_cells(square) == spawn_cells("O"));
}

TEST_CASE("guideline: T-spins are told by their corners, their kick and the last movement") {
  const auto clear_after = [](std::string_view rows, std::string_view keys) {
    Game game(guideline_setup("T", rows));
    play_keys(game, keys);
    return game.state().latest.clear;
  };
  CHECK(clear_after(kDoubleSlot, kIntoDoubleSlot) == Clear{2, Spin::full});
  CHECK(clear_after(kDoubleSlot, "BVBLDU") == Clear{2, Spin::full});  // These two fail.
  CHECK(clear_after(kDoubleSlot, "BU") == Clear{1, Spin::none});
  CHECK(clear_after(".GGGGGGGGG", "LLLVBU") == Clear{1, Spin::mini});
  CHECK(clear_after("GG........ G......... G.GGGGGGGG G..GGGGGGG G.GGGGGGGG", "VLLBU") ==
        Clear{3, Spin::full});
  // Only one front corner is blocked here, but the last kick makes it full.
  CHECK(clear_after("GG........ G......... G.GGGGGGGG G..GGGGGGG G..GGGGGGG", "VLLBU") ==
        Clear{2, Spin::full});
}

TEST_CASE("guideline: back-to-back, combos and all clears score as the table says") {
  Chain chain;
  const auto points = [&](int lines, Spin spin = Spin::none, bool all_clear = false) {
    return points_for(chain.extend(lines, spin, all_clear));
  };
  CHECK(points(4) == 800);
  CHECK(points(0, Spin::full) == 400);
  CHECK(points(2, Spin::full) == 1800);
  CHECK(points(1, Spin::mini) == 300 + 50);
  CHECK(points(4, Spin::none, true) == 1200 + 100 + 3200);
  CHECK(points(1) == 100 + 150);
  CHECK(points(0) == 0);
  CHECK(points(3, Spin::full) == 1600);
}

TEST_CASE("guideline: the level multiplies clears but not drops, and rises every ten lines") {
  Setup setup = guideline_setup("T", kDoubleSlot);
  setup.level = 3;
  Game spun(setup);
  play_keys(spun, kIntoDoubleSlot);
  CHECK(spun.state().score == 18 + 3 * 1200);

  Game squares(guideline_setup("O"));
  for (int round = 0; round < 5; ++round) {
    CHECK(squares.state().level == 1);
    CHECK(play_keys(squares, "LLLLULLUURRURRRRU").level_up == (round == 4));
  }
  CHECK(squares.state().level == 2);
  CHECK(squares.state().score == 5 * (5 * 38 + 300 + 1200));
}

TEST_CASE("guideline: blocks may lie in the hidden rows, and a blocked spawn ends the game") {
  Game tower(guideline_setup("T"));
  while (!play_keys(tower, "U").topped_out) REQUIRE(tower.state().pieces < 20);
  CHECK(tower.state().pieces == 10);
  const Game ended = tower;
  tower.step({Lever::left});
  CHECK(tower == ended);

  Game hidden(guideline_setup("OIIIIIIIIIIIIIIIIIIIIIIIIII"));
  play_keys(hidden, "C");
  for (int row = 0; row < 19; ++row) play_keys(hidden, "LLLU");
  play_keys(hidden, "CLLLLU");
  CHECK(hidden.state().well.at({0, -1}) == Tile::O);
  CHECK(format_rows(hidden.state().well).size() == 21);
  CHECK_FALSE(hidden.over());
}

State end_of_fault(const std::string& name, int revision) {
  Movie movie = load_movie(test::source_path("tests/cases/faults") / name);
  movie.setup.revision = revision;
  Game game(movie.setup);
  for (const Run& run : movie.runs) {
    for (std::int64_t frame = 0; frame < run.frames; ++frame) game.step(run.input);
  }
  return game.state();
}

TEST_CASE("guideline: from revision 2 a lock wholly above the well ends the game") {
  const State state = end_of_fault("lock-out.movie", 2);
  CHECK(state.over);
  CHECK(state.locked_out);
  CHECK(state.pieces == 1);
  CHECK_FALSE(end_of_fault("lock-out.movie", 1).over);
}

TEST_CASE("guideline: a lock above the well that clears a line does not end the game") {
  Setup setup = load_movie(test::source_path("tests/cases/faults/blocked-spawn.position")).setup;
  setup.rules = Ruleset::guideline;
  setup.revision = 2;
  setup.queue = {Piece::I};
  for (const int x : {0, 1, 2, 7, 8, 9}) setup.hidden_rows.set({x, kHeight - 1}, Tile::garbage);
  Game game(setup);
  CHECK(play_keys(game, "U").lines == 1);
  CHECK_FALSE(game.over());
  CHECK(play_keys(game, "U").topped_out);
}

TEST_CASE("guideline: from revision 2 a blocked piece appears a row higher, held or not") {
  Setup setup = guideline_setup("TI");
  setup.stack.set({4, 0}, Tile::garbage);
  setup.revision = 1;
  CHECK(Game(setup).over());
  setup.revision = 2;
  setup.hold = Piece::O;
  Game game(setup);
  CHECK(game.state().active.location == moved(spawn_location(Piece::T), 0, 1));
  play_keys(game, "C");
  CHECK(game.state().active.location == moved(spawn_location(Piece::O), 0, 1));
  setup.hidden_rows.set({4, kHeight - 1}, Tile::garbage);
  CHECK(Game(setup).over());
}

TEST_CASE("guideline: from revision 2 a back-to-back tetris all clear adds 3,200") {
  CHECK(end_of_fault("b2b-all-clear.movie", 1).score == 4118);
  CHECK(end_of_fault("b2b-all-clear.movie", 2).score == 5318);
}

TEST_CASE("guideline: each engine refuses the other's setup") {
  CHECK_THROWS_AS(Game(Setup{}), std::invalid_argument);
  CHECK_THROWS_AS(sega::Game(guideline_setup("T")), std::invalid_argument);
}

TEST_CASE("guideline: a location's pose covers the same cells") {
  for (const Piece piece : kPieces) {
    for (int turn = 0; turn < kTurns; ++turn) {
      const Location at = location_at(piece, turn, 2, 25);
      CHECK(yokotame::cells(pose_of(at)) == cells(at));
    }
  }
}

}  // namespace
}  // namespace yokotame::guideline
