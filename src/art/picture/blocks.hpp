#pragma once

#include "art/picture/picture.hpp"

namespace yokotame {

/// A bevelled block, kCellSize square. Not for Tile::empty.
const Canvas& block_sprite(Tile tile);

/// A piece as it spawns, centred on `centre`.
void draw_loose_piece(Canvas& canvas, Point centre, Piece piece);

/// A dark glass panel with a metal rim outside `inside`.
void draw_plate(Canvas& canvas, Rect inside);

}  // namespace yokotame
