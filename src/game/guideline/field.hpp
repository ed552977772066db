#pragma once

#include <bit>
#include <optional>

#include "game/guideline/srs.hpp"

namespace yokotame::guideline {

/// Rows from the floor to the top of a column.
constexpr int height_of(Column column) {
  return 64 - std::countr_zero(column);
}

/// Which cells of the 40 rows are filled.
struct Field {
  std::array<Column, kWidth> columns{};

  /// The walls, the floor and all above the last row count as filled.
  bool blocked(int x, int y) const {
    return x < 0 || x >= kWidth || y < 0 || y >= kRows || (columns[x] & kFloorBit >> y) != 0;
  }

  int height() const {
    Column any = 0;
    for (const Column column : columns) any |= column;
    return height_of(any);
  }

  Column full_rows() const {
    Column all = ~Column{0};
    for (const Column column : columns) all &= column;
    return all;
  }

  bool fits(Location at) const {
    const Form& form = form_of(at);
    if (at.x < 0 || at.x + form.width > kWidth || at.y < 0 || at.y + form.height > kRows) {
      return false;
    }
    Column overlap = 0;
    for (int i = 0; i < form.width; ++i) overlap |= columns[at.x + i] & form.columns[i] >> at.y;
    return overlap == 0;
  }

  /// Where a piece that fits comes to rest if it falls straight.
  Location dropped(Location at) const;

  /// Fills the cells of a piece that fits.
  void add(Location at) {
    for (const Offset cell : form_of(at).cells) {
      columns[at.x + cell.x] |= kFloorBit >> (at.y + cell.y);
    }
  }

  /// Removes the full rows, and returns how many there were.
  int clear_full_rows() {
    const Column full = full_rows();
    return full == 0 ? 0 : remove_rows(full);
  }

  /// add(), then clear_full_rows().
  int lock(Location at) {
    add(at);
    return clear_full_rows();
  }

  bool operator==(const Field&) const = default;

 private:
  int remove_rows(Column rows);
};

/// A quarter turn, and the spin that it would be if the piece locked there. Nothing if no kick
/// fits.
std::optional<Placement> try_turn(const Field& field, Location from, Rotation rotation);

/// A field with its colours.
class Well {
 public:
  Well();
  /// The `hidden` rows stand on the top row that is `shown`.
  explicit Well(const Stack& shown, const Stack& hidden = {});

  const Field& field() const { return field_; }
  /// The hidden rows are -kHeight to -1.
  Tile at(Cell cell) const { return tiles_[kHeight - 1 - cell.y][cell.x]; }
  /// The rows that are shown.
  Stack shown() const { return rows_from(0); }
  Stack hidden() const { return rows_from(-kHeight); }

  void add(Location at);
  int clear_full_rows();

  bool operator==(const Well&) const = default;

 private:
  Stack rows_from(int top) const;
  void set(Cell cell, Tile tile);

  Field field_;
  std::array<std::array<Tile, kWidth>, kRows> tiles_{};  // From the floor up.
};

}  // namespace yokotame::guideline
