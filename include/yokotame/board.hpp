#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "yokotame/piece.hpp"

namespace yokotame {

inline constexpr int kWidth = 10;
inline constexpr int kHeight = 20;

/// Which cells of the well are filled.
struct Board {
  std::array<std::uint32_t, kWidth> columns{};  ///< Bit 0 is the cell on the floor.

  bool filled(Cell cell) const { return (columns[cell.x] >> (kHeight - 1 - cell.y) & 1U) != 0; }
  /// Rows from the floor to the top of column x.
  int height(int x) const { return static_cast<int>(std::bit_width(columns[x])); }
  /// Rows from the floor to the top of the highest column.
  int height() const;
  bool empty() const { return height() == 0; }
  /// The full rows, as bits counted from the floor.
  std::uint32_t full_rows() const;

  /// Whether the pose is inside the walls, floor and ceiling, and on empty cells.
  bool fits(Pose pose) const;
  /// Where a pose that fits comes to rest if it falls straight.
  Pose dropped(Pose pose) const;
  /// Fills the cells of a pose that fits.
  void add(Pose pose);
  /// Removes the full rows, and returns how many there were.
  int clear_full_rows();

  bool operator==(const Board&) const = default;
};

/// What a cell looks like. The first seven values are those of Piece.
enum class Tile : std::uint8_t { I, Z, S, O, T, L, J, garbage, empty };

constexpr Tile tile_of(Piece piece) {
  return static_cast<Tile>(piece);
}

/// The piece's letter, G for garbage, or a full stop.
char letter(Tile tile);

/// A board with its colours.
class Stack {
 public:
  Stack();

  const Board& board() const { return board_; }
  Tile at(Cell cell) const { return tiles_[cell.y][cell.x]; }

  void set(Cell cell, Tile tile);
  void add(Pose pose);
  void clear_full_rows();

  bool operator==(const Stack&) const = default;

 private:
  Board board_;
  std::array<std::array<Tile, kWidth>, kHeight> tiles_{};
};

}  // namespace yokotame
