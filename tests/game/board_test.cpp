#include <doctest/doctest.h>

#include <algorithm>

#include "formats/movie_text.hpp"
#include "game/random.hpp"
#include "game/sega/rules.hpp"

namespace yokotame::test {
namespace {

/// A pose's 4 x 4 box, row by row, as four hexadecimal digits.
int box_bits(Pose pose) {
  int bits = 0;
  for (const Cell cell : cells(pose)) bits |= 0x8000 >> (4 * cell.y + cell.x);
  return bits;
}

Stack random_stack(Random& random) {
  Stack stack;
  for (int y = random.below(kHeight); y < kHeight; ++y) {
    const bool full = random.below(4) == 0;
    for (int x = 0; x < kWidth; ++x) {
      if (full || random.below(2) == 0) stack.set({x, y}, static_cast<Tile>(random.below(8)));
    }
  }
  return stack;
}

TEST_CASE("each piece turns counter-clockwise through Sega's states") {
  const std::vector<std::pair<Piece, std::vector<int>>> states = {
      {Piece::I, {0x0F00, 0x2222}},
      {Piece::T, {0x0E40, 0x4640, 0x04E0, 0x4C40}},
      {Piece::L, {0x0E80, 0x4460, 0x02E0, 0xC440}},
      {Piece::J, {0x0E20, 0x6440, 0x08E0, 0x44C0}},
      {Piece::S, {0x06C0, 0x8C40}},
      {Piece::Z, {0x0C60, 0x2640}},
      {Piece::O, {0x0660}}};
  for (const auto& [piece, boxes] : states) {
    Pose pose{piece};
    for (const int box : boxes) {
      CHECK(box_bits(pose) == box);
      CHECK(std::ranges::is_sorted(cells(pose)));
      pose = turned(pose);
    }
    CHECK(pose == Pose{piece});
  }
}

TEST_CASE("a pose fits where each of its cells is inside the well and empty") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Stack stack = random_stack(random);
    for (int i = 0; i < 100; ++i) {
      Pose pose = moved({kPieces[random.below(7)]}, random.below(15) - 4, random.below(25) - 4);
      for (int turns = random.below(4); turns > 0; --turns) pose = turned(pose);
      const bool free = std::ranges::all_of(cells(pose), [&](Cell cell) {
        return cell.x >= 0 && cell.x < kWidth && cell.y >= 0 && cell.y < kHeight &&
               stack.at(cell) == Tile::empty;
      });
      REQUIRE(stack.board().fits(pose) == free);
    }
  }
}

TEST_CASE("clearing rows keeps the other rows, their colours and the bitboard in step") {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    Stack stack = random_stack(random);
    std::vector<std::string> kept = format_rows(stack);
    const std::size_t full = std::erase_if(
        kept, [](const std::string& row) { return row.find('.') == std::string::npos; });
    kept.insert(kept.begin(), kHeight - kept.size(), "..........");

    CHECK(Board(stack.board()).clear_full_rows() == full);
    stack.clear_full_rows();
    for (int i = 0; i < kWidth * kHeight; ++i) {
      const Cell cell{i % kWidth, i / kWidth};
      REQUIRE(letter(stack.at(cell)) == kept[cell.y][cell.x]);
      REQUIRE(stack.board().filled(cell) == (stack.at(cell) != Tile::empty));
    }
  }
}

TEST_CASE("a dropped piece rests on the first thing under it") {
  Board board;
  board.add(board.dropped(sega::spawn_pose(Piece::O)));
  board.add(board.dropped(sega::spawn_pose(Piece::I)));
  CHECK(board.columns == std::array<std::uint32_t, kWidth>{0, 0, 0, 4, 7, 7, 4, 0, 0, 0});
  CHECK(board.height() == 3);
  CHECK(board.height(0) == 0);
}

}  // namespace
}  // namespace yokotame::test
