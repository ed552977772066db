#include "game/guideline/field.hpp"

namespace yokotame::guideline {
namespace {

Spin spin_after_turn(const Field& field, Location at, bool last_kick) {
  if (at.piece != Piece::T) return Spin::none;
  const Offset centre = centre_of(at);
  const auto corner = [&](int from_front) {
    const Offset offset = kCorners[(at.turn + from_front) % kTurns];
    return static_cast<int>(field.blocked(centre.x + offset.x, centre.y + offset.y));
  };
  const int front = corner(0) + corner(1);
  if (front + corner(2) + corner(3) < 3) return Spin::none;
  return front == 2 || last_kick ? Spin::full : Spin::mini;
}

}  // namespace

Location Field::dropped(Location at) const {
  int fall = kRows;
  for (const Offset cell : form_of(at).cells) {
    const int y = at.y + cell.y;
    const Column beneath = columns[at.x + cell.x] & ~(~Column{0} >> y);
    fall = std::min(fall, y - height_of(beneath));
  }
  return moved(at, 0, -fall);
}

int Field::remove_rows(Column rows) {
  int removed = 0;
  for (; rows != 0; rows &= rows - 1, ++removed) {
    const Column row = rows & -rows;
    const Column above = row - 1;
    for (Column& column : columns) column = (column & ~(row | above)) | (column & above) << 1;
  }
  return removed;
}

std::optional<Placement> try_turn(const Field& field, Location from, Rotation rotation) {
  const auto& kicks = form_of(from).kicks[static_cast<int>(rotation)];
  for (int i = 0; i < kKicks; ++i) {
    const Location to = location_at(from.piece, turned(from.turn, rotation), from.x + kicks[i].x,
                                    from.y + kicks[i].y);
    if (field.fits(to)) return Placement{to, spin_after_turn(field, to, i == kKicks - 1)};
  }
  return std::nullopt;
}

Well::Well() {
  for (auto& row : tiles_) row.fill(Tile::empty);
}

Well::Well(const Stack& shown, const Stack& hidden) : Well() {
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      if (shown.at({x, y}) != Tile::empty) set({x, y}, shown.at({x, y}));
      if (hidden.at({x, y}) != Tile::empty) set({x, y - kHeight}, hidden.at({x, y}));
    }
  }
}

Stack Well::rows_from(int top) const {
  Stack stack;
  for (int y = std::max(top, kHeight - field_.height()); y < top + kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) stack.set({x, y - top}, at({x, y}));
  }
  return stack;
}

void Well::set(Cell cell, Tile tile) {
  const int y = kHeight - 1 - cell.y;
  tiles_[y][cell.x] = tile;
  field_.columns[cell.x] |= kFloorBit >> y;
}

void Well::add(Location at) {
  for (const Cell cell : cells(at)) set(cell, tile_of(at.piece));
}

int Well::clear_full_rows() {
  const Column full = field_.full_rows();
  if (full == 0) return 0;
  int to = 0;
  for (int from = 0; from < kRows; ++from) {
    if ((full & kFloorBit >> from) == 0) tiles_[to++] = tiles_[from];
  }
  for (; to < kRows; ++to) tiles_[to].fill(Tile::empty);
  return field_.clear_full_rows();
}

}  // namespace yokotame::guideline
