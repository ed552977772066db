#include "yokotame/piece.hpp"

#include <cctype>

#include "game/shapes.hpp"

namespace yokotame {

char letter(Piece piece) {
  return letter(tile_of(piece));
}

std::optional<Piece> piece_from_letter(char letter) {
  for (const Piece piece : kPieces) {
    if (yokotame::letter(piece) == std::toupper(static_cast<unsigned char>(letter))) return piece;
  }
  return std::nullopt;
}

std::array<Cell, 4> cells(Pose pose) {
  std::array<Cell, 4> covered = shape_of(pose).cells;
  for (Cell& cell : covered) cell = {cell.x + pose.x, cell.y + pose.y};
  return covered;
}

}  // namespace yokotame
