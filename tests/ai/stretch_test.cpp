#include <doctest/doctest.h>

#include "ai/sega/eval/afterstates.hpp"
#include "ai/sega/route/route_game.hpp"
#include "ai/sega/stretch/chain.hpp"
#include "ai/sega/stretch/low_board.hpp"
#include "game/random.hpp"
#include "platform/stop.hpp"

namespace yokotame::test {
namespace {

std::vector<Piece> pieces_spelled(std::string_view letters) {
  std::vector<Piece> pieces;
  for (const char letter : letters) pieces.push_back(piece_from_letter(letter).value());
  return pieces;
}

TEST_CASE_TEMPLATE("a low board agrees with a Board", Bits, stretch::SixRows, stretch::TwelveRows) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Board board;
    const auto column = [&] { return random.below(1 << stretch::kRowsOf<Bits>); };
    int full = column();
    full &= column();
    for (std::uint32_t& cells : board.columns) cells = column() | full;
    const auto bits = stretch::packed<Bits>(board);
    CHECK(stretch::unpacked(bits) == board);
    CHECK(stretch::height_of(bits) == board.height());
    CHECK(stretch::count_cells(bits) == stretch::cells_in(board));

    const Bits cleared = stretch::cleared(bits, stretch::full_rows(bits));
    CHECK(stretch::unpacked(stretch::with_full_rows(cleared, board.full_rows())) == board);
    board.clear_full_rows();
    CHECK(stretch::unpacked(cleared) == board);
  }
}

TEST_CASE("every stretch that is found empties the well at top speed, for the points it claims") {
  Random random(2);
  int found = 0;
  for (int trial = 0; trial < 24; ++trial) {
    const Hand hand = trial % 2 == 0 ? Hand::human : Hand::mash;
    Setup setup = {.level = 15, .revision = 1 + trial / 2 % 2};
    const int on_board = trial % 3 == 0 ? 1 : 0;  // An S, which leaves a hole.
    if (on_board > 0) setup.stack.add(setup.stack.board().dropped({Piece::S}));
    while (std::ssize(setup.queue) + on_board < 15) setup.queue.push_back(kPieces[random.below(7)]);
    int last_clear = 4;
    while (last_clear > 0 && !stretch::can_all_clear(setup.queue.back(), last_clear)) --last_clear;
    if (last_clear == 0) continue;

    const stretch::Stretch stretch = stretch::find_stretch({.board = setup.stack.board(),
                                                            .pieces = setup.queue,
                                                            .last_clear = last_clear,
                                                            .hand = hand,
                                                            .revision = setup.revision,
                                                            .width = 60,
                                                            .tall = trial % 5 == 0});
    if (!stretch.found()) continue;
    ++found;
    route::RouteGame game(setup);
    route::RoutePlayer player(hand, setup.revision);
    for (const Pose placement : stretch.placements) REQUIRE(player.play(game, {placement}, true));
    stretch::LevelProgress level;
    CHECK(game.state().score == stretch.play(level));
    CHECK(board_to_place_on(game.state()).empty());
    CHECK(stretch.clears.back() == last_clear);
  }
  CHECK(found >= 7);
}

TEST_CASE("a stretch may be a single piece, and a search can be stopped") {
  Board board;
  std::fill(board.columns.begin(), board.columns.end() - 1, 0b1111);
  const stretch::Stretch one =
      stretch::find_stretch({.board = board, .pieces = {Piece::I}, .last_clear = 4, .width = 16});
  REQUIRE(one.placements.size() == 1);
  CHECK(board_after(board, one.placements.front()).empty());

  const std::atomic<bool> stop = true;
  const StopScope scope(&stop);
  CHECK_THROWS_AS(
      stretch::find_stretch(
          {.pieces = pieces_spelled("TITIIJILSJOZZJI"), .last_clear = 4, .width = 100'000}),
      Stopped);
}

TEST_CASE("with no kicks, only L and J can finish a triple all clear") {
  for (const Piece piece : kPieces)
    CHECK(stretch::can_all_clear(piece, 3) == (piece == Piece::L || piece == Piece::J));
}

TEST_CASE("a chain goes round a stretch that was not found, and stops at its goal") {
  const stretch::Situation situation = {.pieces = pieces_spelled("OOOOOOOOOIOOOOOOOOOI")};
  stretch::Chain chain(situation, {});
  std::vector<stretch::Chain::Link> links = chain.best();
  REQUIRE(links.size() == 2);
  CHECK(links[0].end == 10);
  CHECK(links[1].last_clear == 4);

  chain.add(links[0], {});
  links = chain.best();
  CHECK(links.front().last_clear == 2);
  CHECK(links.back().end == 20);
  CHECK(links.back().last_clear == 4);

  links = stretch::Chain({.pieces = situation.pieces, .need = 20'000}, {}).best();
  REQUIRE(links.size() == 1);
  CHECK(links[0].end == 5);
}

}  // namespace
}  // namespace yokotame::test
