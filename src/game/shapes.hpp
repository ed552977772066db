#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "yokotame/board.hpp"

namespace yokotame {

/// One state of a piece, measured inside its 4 x 4 box.
struct Shape {
  std::array<Cell, 4> cells{};  ///< Sorted.
  int left = 3;
  int right = 0;
  int top = 3;
  int bottom = 0;
  /// Each column from `left` on, with bit 0 in row `bottom`.
  std::array<std::uint32_t, 4> columns{};

  constexpr int width() const { return right - left + 1; }
  constexpr int height() const { return bottom - top + 1; }
};

namespace detail {

// Each piece's states side by side, in the order of counter-clockwise turns (roms_notes/pieces.md).
// clang-format off
inline constexpr std::array<std::array<std::string_view, 4>, kPieceCount> kDrawings = {{
    {".... ..#.",
     "#### ..#.",
     ".... ..#.",
     ".... ..#."},
    {".... ..#.",
     "##.. .##.",
     ".##. .#..",
     ".... ...."},
    {".... #...",
     ".##. ##..",
     "##.. .#..",
     ".... ...."},
    {"....",
     ".##.",
     ".##.",
     "...."},
    {".... .#.. .... .#..",
     "###. .##. .#.. ##..",
     ".#.. .#.. ###. .#..",
     ".... .... .... ...."},
    {".... .#.. .... ##..",
     "###. .#.. ..#. .#..",
     "#... .##. ###. .#..",
     ".... .... .... ...."},
    {".... .##. .... .#..",
     "###. .#.. #... .#..",
     "..#. .#.. ###. ##..",
     ".... .... .... ...."},
}};
// clang-format on

constexpr Shape measure(Piece piece, int turn) {
  Shape shape;
  int found = 0;
  for (int x = 0; x < 4; ++x) {
    for (int y = 0; y < 4; ++y) {
      if (kDrawings[static_cast<int>(piece)][y][turn * 5 + x] != '#') continue;
      shape.cells[found++] = {x, y};
      shape.left = std::min(shape.left, x);
      shape.right = std::max(shape.right, x);
      shape.top = std::min(shape.top, y);
      shape.bottom = std::max(shape.bottom, y);
    }
  }
  for (const Cell cell : shape.cells) {
    shape.columns[cell.x - shape.left] |= 1U << (shape.bottom - cell.y);
  }
  return shape;
}

inline constexpr auto kShapes = [] {
  std::array<std::array<Shape, 4>, kPieceCount> shapes{};
  for (const Piece piece : kPieces) {
    for (int turn = 0; turn < 4; ++turn) {
      shapes[static_cast<int>(piece)][turn] = measure(piece, turn % turn_count(piece));
    }
  }
  return shapes;
}();

}  // namespace detail

constexpr const Shape& shape_of(Piece piece, int turn) {
  return detail::kShapes[static_cast<int>(piece)][turn];
}

constexpr const Shape& shape_of(Pose pose) {
  return shape_of(pose.piece, pose.turn);
}

/// Rows between the floor and the lowest cell of a pose.
constexpr int altitude(Pose pose) {
  return kHeight - 1 - pose.y - shape_of(pose).bottom;
}

/// `column` without the bits that are set in `rows`; those above move down.
constexpr std::uint32_t without_rows(std::uint32_t column, std::uint32_t rows) {
  while (rows != 0) {
    const std::uint32_t below = (rows & -rows) - 1;
    column = (column & below) | (column >> 1 & ~below);
    rows = (rows & (rows - 1)) >> 1;
  }
  return column;
}

}  // namespace yokotame
