#include "app/screens/well_marks.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "art/picture/picture.hpp"

namespace yokotame::app {
namespace {

constexpr int kMarkHeight = 9;
constexpr int kMarkGap = 3;

/// A triangle that points along (dx, dy), five pixels long.
void draw_arrowhead(Canvas& canvas, Point centre, int dx, int dy, Rgb colour) {
  for (int along = -2; along <= 2; ++along) {
    for (int across = along - 2; across <= 2 - along; ++across)
      canvas.set(centre.x + dx * along + dy * across, centre.y + dy * along + dx * across, colour);
  }
}

/// One arrowhead is a tap and three are a hold. A button is a disc, and a landing is a block on a
/// line.
Canvas mark_sprite(const HintMark& mark) {
  const int side = direction(mark.input.lever);
  const int heads = mark.kind == HintMark::Kind::hold ? 3 : 1;
  const int width = side != 0 ? 4 * heads + 1 : kMarkHeight;
  const std::string count = mark.times > 1 ? std::to_string(mark.times) : "";
  Canvas sprite(width + 4 * static_cast<int>(count.size()) + (count.empty() ? 0 : 1), kMarkHeight,
                kClear);
  const Point centre = {width / 2, kMarkHeight / 2};
  if (mark.kind == HintMark::Kind::land) {
    sprite.fill({2, 2, 5, 5}, kAquaInk.bottom);
    sprite.fill({0, 8, width, 1}, kAquaInk.top);
  } else if (mark.kind == HintMark::Kind::press) {
    sprite.ellipse(centre, 4, 4, kRoseInk.bottom);
    const char name = static_cast<char>('A' + std::countr_zero(mark.input.buttons));
    draw_small_text(sprite, {centre.x - 1, 2}, {&name, 1}, kWhite);
  } else if (side == 0) {
    draw_arrowhead(sprite, centre, 0, mark.input.lever == Lever::down ? 1 : -1, kLimeInk.bottom);
  } else {
    for (int head = 0; head < heads; ++head)
      draw_arrowhead(sprite, {2 + 4 * head, centre.y}, side, 0, 0xFFC040);
  }
  draw_small_text(sprite, {width + 2, 2}, count, kWhite);
  return sprite;
}

}  // namespace

void draw_marks(Canvas& picture, Rect well, std::span<const HintMark> marks) {
  if (marks.empty()) return;
  const Rect plate = {well.x, well.bottom() + 2, well.w, kMarkHeight + 3};
  std::vector<Canvas> sprites;
  int width = -kMarkGap;
  for (const HintMark& mark : marks) {
    Canvas sprite = mark_sprite(mark);
    if (width + kMarkGap + sprite.width() > plate.w) break;
    width += kMarkGap + sprite.width();
    sprites.push_back(std::move(sprite));
  }
  picture.fill(plate, kOutline);
  int x = plate.centre().x - width / 2;
  for (const Canvas& sprite : sprites) {
    picture.paste(sprite, {x, plate.y + 1});
    if (&sprite == sprites.data()) picture.fill({x, plate.bottom() - 1, sprite.width(), 1}, kWhite);
    x += sprite.width() + kMarkGap;
  }
}

void draw_wrong_place(Canvas& picture, Rect well, Pose placement) {
  constexpr Rgb kWrongPlaceColour = 0xFF8080;
  for (const Cell cell : cells(placement)) {
    if (cell.y < 0) continue;
    const Rect box = cell_rect(well, cell);
    picture.tint(box, kOutline, 150);
    for (int along = 1; along < box.w - 1; ++along) {
      picture.set(box.x + along, box.y + along, kWrongPlaceColour);
      picture.set(box.right() - 1 - along, box.y + along, kWrongPlaceColour);
    }
  }
}

void draw_right_place(Canvas& picture, Rect well, Pose placement) {
  const Rgb colour = kRightPlaceColour;
  const std::array<Cell, 4> covered = cells(placement);
  const auto outside = [&](Cell cell) { return std::ranges::count(covered, cell) == 0; };
  for (const Cell cell : covered) {
    if (cell.y < 0) continue;
    const Rect box = cell_rect(well, cell);
    picture.tint(box, colour, 80);
    if (outside({cell.x, cell.y - 1})) picture.fill({box.x, box.y, box.w, 1}, colour);
    if (outside({cell.x, cell.y + 1})) picture.fill({box.x, box.bottom() - 1, box.w, 1}, colour);
    if (outside({cell.x - 1, cell.y})) picture.fill({box.x, box.y, 1, box.h}, colour);
    if (outside({cell.x + 1, cell.y})) picture.fill({box.right() - 1, box.y, 1, box.h}, colour);
  }
}

void draw_banner(Canvas& picture, Rect well, std::string_view word, Ink ink) {
  const std::array stripes = {ink.top, mix(ink.top, ink.bottom, 128), ink.bottom};
  const Canvas letters =
      outlined(large_letters(word, word.size() == 1 ? 32 : 16, stripes), kOutline);
  picture.paste(letters,
                {well.centre().x - letters.width() / 2, well.y + 28 - letters.height() / 2});
}

}  // namespace yokotame::app
