#include "yokotame/board.hpp"

#include <cassert>

#include "game/shapes.hpp"

namespace yokotame {

int Board::height() const {
  std::uint32_t any = 0;
  for (const std::uint32_t column : columns) any |= column;
  return static_cast<int>(std::bit_width(any));
}

std::uint32_t Board::full_rows() const {
  std::uint32_t all = ~0U;
  for (const std::uint32_t column : columns) all &= column;
  return all;
}

bool Board::fits(Pose pose) const {
  const Shape& shape = shape_of(pose);
  const int left = pose.x + shape.left;
  const int base = altitude(pose);
  if (left < 0 || pose.x + shape.right >= kWidth || base < 0 || pose.y + shape.top < 0)
    return false;
  std::uint32_t overlap = 0;
  for (int i = 0; i < shape.width(); ++i) overlap |= columns[left + i] >> base & shape.columns[i];
  return overlap == 0;
}

Pose Board::dropped(Pose pose) const {
  while (fits(moved(pose, 0, 1))) pose = moved(pose, 0, 1);
  return pose;
}

void Board::add(Pose pose) {
  const Shape& shape = shape_of(pose);
  for (int i = 0; i < shape.width(); ++i) {
    columns[pose.x + shape.left + i] |= shape.columns[i] << altitude(pose);
  }
}

int Board::clear_full_rows() {
  const std::uint32_t full = full_rows();
  if (full == 0) return 0;
  for (std::uint32_t& column : columns) column = without_rows(column, full);
  return std::popcount(full);
}

char letter(Tile tile) {
  return std::string_view("IZSOTLJG.")[static_cast<int>(tile)];
}

Stack::Stack() {
  for (auto& row : tiles_) row.fill(Tile::empty);
}

void Stack::set(Cell cell, Tile tile) {
  assert(cell.x >= 0 && cell.x < kWidth && cell.y >= 0 && cell.y < kHeight);
  const std::uint32_t bit = 1U << (kHeight - 1 - cell.y);
  std::uint32_t& column = board_.columns[cell.x];
  column = tile == Tile::empty ? column & ~bit : column | bit;
  tiles_[cell.y][cell.x] = tile;
}

void Stack::add(Pose pose) {
  for (const Cell cell : cells(pose)) set(cell, tile_of(pose.piece));
}

void Stack::clear_full_rows() {
  const std::uint32_t full = board_.full_rows();
  int to = kHeight - 1;
  for (int from = kHeight - 1; from >= 0; --from) {
    if ((full >> (kHeight - 1 - from) & 1U) == 0) tiles_[to--] = tiles_[from];
  }
  for (; to >= 0; --to) tiles_[to].fill(Tile::empty);
  board_.clear_full_rows();
}

}  // namespace yokotame
