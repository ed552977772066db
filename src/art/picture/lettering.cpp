#include "art/picture/lettering.hpp"

namespace yokotame {
namespace {

Point aligned(Point at, const SetText& text, Align align) {
  return {at.x - text.width * static_cast<int>(align) / 2, at.y};
}

/// The EPX scaler: twice the size, with diagonals filled in.
Canvas doubled_smoothly(const Canvas& small) {
  Canvas large(small.width() * 2, small.height() * 2);
  for (int y = 0; y < large.height(); ++y) {
    for (int x = 0; x < large.width(); ++x) {
      const int dx = x % 2 * 2 - 1;
      const int dy = y % 2 * 2 - 1;
      const auto beside = [&](int right, int down) {
        return small.at(x / 2 + right, y / 2 + down);
      };
      const bool corner = beside(dx, 0) == beside(0, dy) && beside(dx, 0) != beside(-dx, 0) &&
                          beside(0, dy) != beside(0, -dy);
      large.set(x, y, corner ? beside(dx, 0) : beside(0, 0));
    }
  }
  return large;
}

}  // namespace

int text_width(std::string_view text, Face face) {
  return typeset(text, face).width;
}

void draw_letters(Canvas& canvas, Point at, const SetText& text, Ink ink) {
  for (const auto [x, y] : text.pixels) canvas.set(at.x + x + 1, at.y + y + 1, kOutline);
  for (const auto [x, y] : text.pixels)
    canvas.set(at.x + x, at.y + y, mix(ink.top, ink.bottom, (y - 1) * 52));
}

void draw_text(Canvas& canvas, Point at, std::string_view text, Ink ink, Align align) {
  const SetText set = typeset(text, Face::block);
  draw_letters(canvas, aligned(at, set, align), set, ink);
}

void draw_outlined_text(Canvas& canvas, Point at, std::string_view text, Ink ink, Align align) {
  const SetText set = typeset(text, Face::running);
  at = aligned(at, set, align);
  for (const auto [x, y] : set.pixels) canvas.fill({at.x + x - 1, at.y + y - 1, 3, 3}, kOutline);
  draw_letters(canvas, at, set, ink);
}

void draw_small_text(Canvas& canvas, Point at, std::string_view text, Rgb colour, Align align) {
  const SetText set = typeset(text, Face::small);
  const int left = aligned(at, set, align).x + static_cast<int>(align == Align::right);
  for (const auto [x, y] : set.pixels) canvas.set(left + x, at.y + y, colour);
}

Canvas large_letters(std::string_view text, int size, std::span<const Rgb> stripes) {
  const SetText set = typeset(text, Face::running);
  // Capitals leave the font's last row empty.
  Canvas letters(set.width, set.tall ? 10 : kLetterSize - 1, kClear);
  for (const auto [x, y] : set.pixels) letters.set(x, y + (set.tall ? 2 : 0), kWhite);
  for (int now = kLetterSize; now < size; now *= 2) letters = doubled_smoothly(letters);
  for (int y = 0; y < letters.height(); ++y) {
    letters.tint({0, y, letters.width(), 1}, stripes[y * stripes.size() / letters.height()], 256);
  }
  return letters;
}

Canvas outlined(const Canvas& sprite, Rgb colour) {
  Canvas larger(sprite.width() + 2, sprite.height() + 2, kClear);
  for (int y = 0; y < sprite.height(); ++y) {
    for (int x = 0; x < sprite.width(); ++x) {
      if (sprite.at(x, y) != kClear) larger.fill({x, y, 3, 3}, colour);
    }
  }
  larger.paste(sprite, {1, 1});
  return larger;
}

}  // namespace yokotame
