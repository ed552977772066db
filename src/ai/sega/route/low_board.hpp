#pragma once

#include <bit>
#include <cstdint>

#include "ai/sega/reach/pose_set.hpp"
#include "game/shapes.hpp"

/// A stack of at most nine rows in 128 bits: ten bits a row, from the floor up.
namespace yokotame::route {

__extension__ using LowBoard = unsigned __int128;

inline constexpr int kLowRows = 9;
inline constexpr LowBoard kFloorRow = (1U << kWidth) - 1;
inline constexpr LowBoard kWholeBoard = (LowBoard{1} << kLowRows * kWidth) - 1;
inline constexpr LowBoard kLeftColumn = kWholeBoard / kFloorRow;

constexpr std::uint64_t low_half(LowBoard bits) {
  return static_cast<std::uint64_t>(bits);
}

constexpr std::uint64_t high_half(LowBoard bits) {
  return static_cast<std::uint64_t>(bits >> 64);
}

/// std::popcount is a library call on the baseline instruction set.
constexpr int count_cells(LowBoard bits) {
  const auto by_nibble = [](std::uint64_t half) {
    half -= half >> 1 & 0x5555555555555555;
    return (half & 0x3333333333333333) + (half >> 2 & 0x3333333333333333);
  };
  const std::uint64_t sums = by_nibble(low_half(bits)) + by_nibble(high_half(bits));
  return static_cast<int>(
      ((sums & 0x0F0F0F0F0F0F0F0F) + (sums >> 4 & 0x0F0F0F0F0F0F0F0F)) * 0x0101010101010101 >> 56);
}

/// Calls `visit` with the index of each cell, lowest first.
template <typename Visit>
constexpr void for_each_cell(LowBoard board, Visit visit) {
  for_each_bit(low_half(board), visit);
  for_each_bit(high_half(board), [&](int cell) { visit(64 + cell); });
}

constexpr int height_of(LowBoard board) {
  const auto cells = high_half(board) != 0 ? 64 + std::bit_width(high_half(board))
                                           : std::bit_width(low_half(board));
  return (static_cast<int>(cells) + kWidth - 1) / kWidth;
}

constexpr LowBoard holes_of(LowBoard board) {
  LowBoard solid = board | board >> kWidth;
  solid |= solid >> 2 * kWidth;
  solid |= solid >> 4 * kWidth;
  solid |= solid >> 8 * kWidth;
  return solid ^ board;
}

/// The edges between filled and empty cells. Compact stacks can be built in the most ways.
constexpr int outline_of(LowBoard board) {
  return count_cells((board ^ board << 1) & ~kLeftColumn & kWholeBoard) +
         count_cells(board ^ board >> kWidth);
}

/// The filled cells with an empty one above or beside them. A piece got in only if it has one.
constexpr LowBoard exposed_cells(LowBoard board) {
  const LowBoard empty = ~board;
  return board & (empty >> kWidth | (empty << 1 & ~kLeftColumn) | (empty & ~kLeftColumn) >> 1);
}

/// Whether an empty column cuts off cells that cannot be whole pieces, though all together could.
constexpr bool is_split_unevenly(LowBoard board) {
  if (count_cells(board) % 4 != 0) return false;
  for (LowBoard gaps = ~(board | holes_of(board)) & kFloorRow; gaps != 0; gaps &= gaps - 1) {
    if (count_cells(board & kLeftColumn * ((gaps & -gaps) - 1)) % 4 != 0) return true;
  }
  return false;
}

/// `board` as it was before the rows in `rows` (bit 0 is the floor's) were cleared.
constexpr LowBoard with_full_rows(LowBoard board, unsigned rows) {
  for (; rows != 0; rows &= rows - 1) {
    const int start = std::countr_zero(rows) * kWidth;
    const LowBoard below = (LowBoard{1} << start) - 1;
    board = (board & below) | kFloorRow << start | (board & ~below) << kWidth;
  }
  return board;
}

inline Board unpacked(LowBoard board) {
  Board whole;
  for_each_cell(board, [&](int cell) { whole.columns[cell % kWidth] |= 1U << cell / kWidth; });
  return whole;
}

/// One state of a piece, with its bottom left corner at bit 0.
struct LowShape {
  LowShape(Piece of, int turns) : origin{of, static_cast<std::int8_t>(turns)} {
    const Shape& shape = shape_of(origin);
    for (int i = 0; i < 4; ++i) {
      offsets[i] = (shape.bottom - shape.cells[i].y) * kWidth + shape.cells[i].x - shape.left;
      cells |= LowBoard{1} << offsets[i];
    }
    corners = kLeftColumn * ((1U << (kWidth + 1 - shape.width())) - 1);
    height = shape.height();
    origin = moved(origin, -shape.left, kHeight - 1 - shape.bottom);
  }

  /// The corners at which all four cells are in `board`.
  LowBoard inside(LowBoard board) const {
    return corners & board >> offsets[0] & board >> offsets[1] & board >> offsets[2] &
           board >> offsets[3];
  }

  /// The corners at which any cell is in `board`.
  LowBoard touching(LowBoard board) const {
    return board >> offsets[0] | board >> offsets[1] | board >> offsets[2] | board >> offsets[3];
  }

  Pose pose_at(int corner) const { return moved(origin, corner % kWidth, -(corner / kWidth)); }

  Pose origin;
  std::array<int, 4> offsets{};
  LowBoard cells = 0;
  LowBoard corners = 0;  ///< Those that keep it between the walls.
  int height = 0;
};

}  // namespace yokotame::route
