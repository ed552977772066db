#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "ai/sega/reach/pose_set.hpp"
#include "game/shapes.hpp"

/// A low stack in one integer, ten bits a row from the floor up:
///
///     row 1   10 11 12 13 14 15 16 17 18 19
///     row 0    0  1  2  3  4  5  6  7  8  9
namespace yokotame::stretch {

using SixRows = std::uint64_t;
__extension__ using TwelveRows = unsigned __int128;

template <typename Bits>
inline constexpr int kRowsOf = 8 * sizeof(Bits) / kWidth;

inline constexpr unsigned kFloorRow = (1U << kWidth) - 1;

template <typename Bits>
constexpr Bits lowest_rows(int rows) {
  return (Bits{1} << rows * kWidth) - 1;
}

template <typename Bits>
inline constexpr Bits kLeftColumn = lowest_rows<Bits>(kRowsOf<Bits>) / kFloorRow;

constexpr std::uint64_t low_half(TwelveRows bits) {
  return static_cast<std::uint64_t>(bits);
}

constexpr std::uint64_t high_half(TwelveRows bits) {
  return static_cast<std::uint64_t>(bits >> 64);
}

/// std::popcount is a library call on the baseline instruction set.
constexpr int count_cells(SixRows bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

constexpr int count_cells(TwelveRows bits) {
  return count_cells(low_half(bits)) + count_cells(high_half(bits));
}

/// Calls `visit` with the index of each cell, lowest first.
template <typename Bits, typename Visit>
constexpr void for_each_cell(Bits board, Visit visit) {
  for_each_bit(low_half(board), visit);
  for_each_bit(high_half(board), [&](int cell) { visit(64 + cell); });
}

constexpr int height_of(TwelveRows board) {
  const auto cells = high_half(board) != 0 ? 64 + std::bit_width(high_half(board))
                                           : std::bit_width(low_half(board));
  return (static_cast<int>(cells) + kWidth - 1) / kWidth;
}

/// The high bits are the best mixed.
constexpr std::uint64_t hash_of(TwelveRows board) {
  return (low_half(board) + high_half(board) * 0xBF58476D1CE4E5B9) * 0x9E3779B97F4A7C15;
}

/// The board with its holes filled.
template <typename Bits>
constexpr Bits solid(Bits board) {
  for (int rows = 1; rows < kRowsOf<Bits>; rows *= 2) board |= board >> rows * kWidth;
  return board;
}

/// The filled cells with an empty one above or beside them. A piece got in only if it has one.
template <typename Bits>
constexpr Bits exposed_cells(Bits board) {
  constexpr Bits kInner = ~kLeftColumn<Bits>;
  return board & (~(board >> kWidth) | (~board << 1 & kInner) | (~board & kInner) >> 1);
}

/// Whether a column with none of `cells` cuts off some that cannot be whole pieces.
template <typename Bits>
constexpr bool splits_unevenly(Bits cells) {
  for (auto gaps = static_cast<unsigned>(~solid(cells)) & kFloorRow; gaps != 0; gaps &= gaps - 1) {
    if (count_cells(cells & kLeftColumn<Bits> * ((gaps & -gaps) - 1)) % 4 != 0) return true;
  }
  return false;
}

/// The leftmost cell of each full row.
template <typename Bits>
constexpr Bits full_rows(Bits board) {
  constexpr Bits kRightColumn = kLeftColumn<Bits> << (kWidth - 1);
  return (((board & ~kRightColumn) + kLeftColumn<Bits>)&board & kRightColumn) >> (kWidth - 1);
}

/// `rows` is as full_rows() gives it.
template <typename Bits>
constexpr Bits cleared(Bits board, Bits rows) {
  for (; rows != 0; rows = (rows & (rows - 1)) >> kWidth) {
    const Bits below = (rows & -rows) - 1;
    board = (board & below) | (board >> kWidth & ~below);
  }
  return board;
}

/// `board` as it was before the rows in `rows` (bit 0 is the floor's) were cleared.
template <typename Bits>
constexpr Bits with_full_rows(Bits board, unsigned rows) {
  for (; rows != 0; rows &= rows - 1) {
    const int row = std::countr_zero(rows);
    const Bits below = lowest_rows<Bits>(row);
    board = (board & below) | Bits{kFloorRow} << row * kWidth | (board & ~below) << kWidth;
  }
  return board;
}

/// The stack must fit.
template <typename Bits>
Bits packed(const Board& board) {
  Bits bits = 0;
  for (int x = 0; x < kWidth; ++x) {
    for_each_bit(board.columns[x], [&](int row) { bits |= Bits{1} << (row * kWidth + x); });
  }
  return bits;
}

template <typename Bits>
Board unpacked(Bits bits) {
  Board board;
  for (int x = 0; x < kWidth; ++x) {
    for (int base = 0; base < kRowsOf<Bits>; base += kRowsOf<SixRows>) {
      const SixRows column = low_half(bits >> (base * kWidth + x)) & kLeftColumn<SixRows>;
      // The product moves bit 10 k to bit 45 + k.
      board.columns[x] |= static_cast<std::uint32_t>(column * 0x201008040201 >> 45 & 0x3FU) << base;
    }
  }
  return board;
}

/// One state of a piece. Its places are named by the bottom left corner of the box that just holds
/// it, so that a board of corners stands for many places at once.
template <typename Bits>
struct LowShape {
  LowShape(Piece of, int turns) : origin{of, static_cast<std::int8_t>(turns)} {
    const Shape& shape = shape_of(origin);
    for (int i = 0; i < 4; ++i) {
      offsets[i] = (shape.bottom - shape.cells[i].y) * kWidth + shape.cells[i].x - shape.left;
      cells |= Bits{1} << offsets[i];
    }
    corners = kLeftColumn<Bits> * ((1U << (kWidth + 1 - shape.width())) - 1);
    height = shape.height();
    origin = moved(origin, -shape.left, kHeight - 1 - shape.bottom);
  }

  /// The corners at which all four cells are in `board`.
  Bits inside(Bits board) const {
    return corners & board >> offsets[0] & board >> offsets[1] & board >> offsets[2] &
           board >> offsets[3];
  }

  /// The corners at which any cell is in `board`.
  Bits touching(Bits board) const {
    return board >> offsets[0] | board >> offsets[1] | board >> offsets[2] | board >> offsets[3];
  }

  Pose pose_at(int corner) const { return moved(origin, corner % kWidth, -(corner / kWidth)); }

  Pose origin;
  std::array<int, 4> offsets{};
  Bits cells = 0;
  Bits corners = 0;  ///< Those that keep it between the walls.
  int height = 0;
};

}  // namespace yokotame::stretch
