#include "art/picture/logo.hpp"

#include "art/picture/blocks.hpp"
#include "art/picture/brush.hpp"
#include "art/picture/lettering.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

/// The name in katakana, a block to a mark.
constexpr std::array<std::string_view, 5> kKatakana = {
    "##### ##### .#### ....#",  //
    "....# ....# .#..# .#..#",  //
    ".#### ....# #.#.# ..##.",  //
    "....# ....# ...#. ..#.#",  //
    "##### ##### .##.. ##...",
};
constexpr int kKanaPitch = 6;

/// The name's letters as outlines 30 wide and 28 high, some with a hole.
Canvas wordmark_letter(char letter) {
  Canvas canvas(30, 28, kClear);
  // clang-format off
  switch (letter) {
    case 'Y':
      shape(canvas, {{0, 0}, {9, 0}, {15, 9}, {21, 0}, {30, 0}, {19, 17}, {19, 28}, {11, 28},
                     {11, 17}}, kWhite);
      break;
    case 'O':
      shape(canvas, {{6, 0}, {24, 0}, {30, 6}, {30, 22}, {24, 28}, {6, 28}, {0, 22}, {0, 6}},
            kWhite);
      shape(canvas, {{10, 7}, {20, 7}, {22, 9}, {22, 19}, {20, 21}, {10, 21}, {8, 19}, {8, 9}},
            kClear);
      break;
    case 'K':
      shape(canvas, {{0, 0}, {8, 0}, {8, 10}, {11, 10}, {20, 0}, {30, 0}, {18, 14}, {30, 28},
                     {20, 28}, {11, 18}, {8, 18}, {8, 28}, {0, 28}}, kWhite);
      break;
    case 'T':
      shape(canvas, {{0, 0}, {30, 0}, {30, 7}, {19, 7}, {19, 28}, {11, 28}, {11, 7}, {0, 7}},
            kWhite);
      break;
    case 'A':
      shape(canvas, {{0, 28}, {0, 8}, {8, 0}, {22, 0}, {30, 8}, {30, 28}, {22, 28}, {22, 21},
                     {8, 21}, {8, 28}}, kWhite);
      shape(canvas, {{8, 15}, {8, 10}, {11, 7}, {19, 7}, {22, 10}, {22, 15}}, kClear);
      break;
    case 'M':
      shape(canvas, {{0, 0}, {8, 0}, {15, 10}, {22, 0}, {30, 0}, {30, 28}, {22, 28}, {22, 13},
                     {15, 22}, {8, 13}, {8, 28}, {0, 28}}, kWhite);
      break;
    default:
      shape(canvas, {{0, 0}, {28, 0}, {28, 7}, {8, 7}, {8, 11}, {23, 11}, {23, 17}, {8, 17},
                     {8, 21}, {28, 21}, {28, 28}, {0, 28}}, kWhite);
  }
  // clang-format on
  return canvas;
}

/// Slanted chrome letters with a red side.
Canvas make_wordmark() {
  constexpr std::array<Rgb, 14> kChrome = {0x3880F0, 0x58A8F8, 0x78C0F8, 0x98D8FF, 0xC0ECFF,
                                           0xE0F8FF, 0xFFFFFF, 0x783868, 0xB05858, 0xE07848,
                                           0xF8A040, 0xFFC858, 0xFFE888, 0xFFFFD0};
  constexpr int kDepth = 5;
  Canvas upright(264, 28, kClear);
  int left = 0;
  for (const char letter : std::string_view("YOKOTAME")) {
    upright.paste(wordmark_letter(letter), {left, 0});
    left += letter == 'Y' || letter == 'T' ? 32 : 34;
  }
  Canvas face(upright.width() + upright.height() / 4, upright.height(), kClear);
  paint(face, face.bounds(), [&](int x, int y) {
    const int from = x - (upright.height() - 1 - y) / 4;
    if (upright.at(from, y) == kClear) return kClear;
    return upright.at(from, y - 1) == kClear ? kWhite : kChrome[y / 2];
  });
  face = outlined(face, 0x181048);

  Canvas mark(face.width() + kDepth, face.height() + kDepth, kClear);
  for (int depth = kDepth; depth > 0; --depth) {
    Canvas side = face;
    side.tint(side.bounds(), mix(0xF83850, 0x680838, depth * 48), 256);
    mark.paste(side, {depth / 2, depth});
  }
  mark.paste(face, {});
  return outlined(mark, kOutline);
}

/// Each letter slides in from the right, as a charged piece would.
void draw_katakana(Canvas& canvas, Point top, int age) {
  constexpr std::array kColours = {Tile::I, Tile::O, Tile::Z, Tile::T};
  const int columns = static_cast<int>(kKatakana[0].size());
  for (const bool shadow : {true, false}) {
    for (int index = 0; index < columns * std::ssize(kKatakana); ++index) {
      const Cell cell = {index % columns, index / columns};
      if (kKatakana[cell.y][cell.x] != '#') continue;
      const int letter = cell.x / kKanaPitch;
      const int to_go = 34 + letter * 6 - age;
      const Rect at = cell_rect({top.x - columns * kCellSize / 2, top.y},
                                {cell.x + std::max(to_go, 0), cell.y});
      if (shadow) {
        canvas.fill({at.x - 1, at.y - 1, at.w + 3, at.h + 4}, kOutline);
        continue;
      }
      canvas.paste(block_sprite(kColours[letter]), {at.x, at.y});
      if (to_go <= 0) canvas.tint(at, kWhite, 240 + to_go * 14);
    }
  }
}

}  // namespace

Canvas draw_icon() {
  // A T piece that has slid to the wall.
  Canvas icon(32, 32, kClear);
  gradient(icon, icon.bounds(), Ramp({0x101448, 0x482878, 0xC84868}, 3));
  icon.bevel(icon.bounds(), 0xE0E8FF, 0x585C90);
  for (const Point cell : {Point{22, 4}, {14, 12}, {22, 12}, {22, 20}}) {
    icon.paste(block_sprite(Tile::T), cell);
  }
  for (const Rect streak : {Rect{11, 7, 9, 2}, {3, 15, 9, 2}, {11, 23, 9, 2}}) {
    icon.fill(streak, 0xFFD848);
    icon.fill({streak.x, streak.y, 3, streak.h}, 0xF88828);
  }
  for (const Point corner : {Point{0, 0}, {31, 0}, {0, 31}, {31, 31}}) {
    icon.set(corner.x, corner.y, kClear);
  }
  Canvas large(128, 128, kClear);
  large.paste(icon, {}, 4);
  return large;
}

void draw_logo(Canvas& canvas, Point top, int age) {
  static const Canvas wordmark = make_wordmark();
  Canvas lit = wordmark;
  const int glint = wrapped(age - 50, 200) * 7 - 30;
  for (int y = 0; y < lit.height(); ++y) lit.tint({glint - y / 2, y, 9, 1}, kWhite, 170);
  canvas.paste(lit, {top.x - lit.width() / 2, top.y + 48});
  draw_katakana(canvas, top, age);
  draw_outlined_text(canvas, {top.x, top.y + 90}, tr("THE ART OF THE SIDE CHARGE"), kSilverInk);
}

}  // namespace yokotame
