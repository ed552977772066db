#include "art/picture/blocks.hpp"

#include "art/picture/brush.hpp"
#include "art/picture/lettering.hpp"
#include "game/shapes.hpp"

namespace yokotame {
namespace {

struct BlockShades {
  Rgb edge;
  Rgb shade;
  Rgb face;
  Rgb light;
};

/// By Tile. Shadows lean to blue and lights to yellow, which keeps the colours rich.
constexpr std::array<BlockShades, 8> kBlockShades = {{
    {0x500818, 0xA81028, 0xF02830, 0xFF9080},
    {0x043820, 0x108838, 0x28D040, 0xB0FF88},
    {0x400858, 0x9018A8, 0xE040E0, 0xFFA8F8},
    {0x604008, 0xC09008, 0xF8D818, 0xFFFFA0},
    {0x043860, 0x0888B0, 0x18D0E8, 0xB0FFFF},
    {0x602008, 0xC05008, 0xF88818, 0xFFD080},
    {0x081058, 0x1830B0, 0x3068F8, 0x90C0FF},
    {0x202030, 0x545468, 0x84849C, 0xC0C0D0},
}};

Canvas bevelled_block(const BlockShades& shades) {
  return sprite({"44444430",  //
                 "45533310",  //
                 "45322210",  //
                 "43222210",  //
                 "43222210",  //
                 "43222310",  //
                 "31111110",  //
                 "10000000"},
                {shades.edge, shades.shade, shades.face, mix(shades.face, shades.light, 96),
                 shades.light, mix(shades.light, kWhite, 200)});
}

}  // namespace

Rgb tile_colour(Tile tile) {
  return tile == Tile::empty ? kBlack : kBlockShades[static_cast<int>(tile)].face;
}

const Canvas& block_sprite(Tile tile) {
  static const auto sprites = [] {
    std::array<Canvas, kBlockShades.size()> all;
    std::ranges::transform(kBlockShades, all.begin(), bevelled_block);
    return all;
  }();
  return sprites[static_cast<int>(tile)];
}

void draw_loose_piece(Canvas& canvas, Point centre, Piece piece) {
  const Shape& outline = shape_of(piece, 0);
  const Rect box = {centre.x - (outline.left * 2 + outline.width()) * kCellSize / 2,
                    centre.y - (outline.top * 2 + outline.height()) * kCellSize / 2};
  for (const Cell cell : outline.cells) {
    const Rect at = cell_rect(box, cell);
    canvas.paste(block_sprite(tile_of(piece)), {at.x, at.y});
  }
}

void draw_plate(Canvas& canvas, Rect inside) {
  canvas.tint(inside, 0x080C28, 216);
  canvas.tint({inside.x, inside.y, inside.w, 2}, kOutline, 160);
  canvas.bevel(inside.grown(1), 0x404878, 0x8890C0);
  canvas.bevel(inside.grown(2), 0xE0E8FF, 0x585C90);
  const Rect rim = inside.grown(2);
  for (const int y : {rim.y - 1, rim.bottom()}) canvas.fill({rim.x, y, rim.w, 1}, kOutline);
  for (const int x : {rim.x - 1, rim.right()}) canvas.fill({x, rim.y, 1, rim.h}, kOutline);
}

}  // namespace yokotame
