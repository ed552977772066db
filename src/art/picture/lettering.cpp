#include "art/picture/lettering.hpp"

#include <array>
#include <cctype>

#include "platform/assets.hpp"

namespace yokotame {
namespace {

int capital(char letter) {
  return std::toupper(static_cast<unsigned char>(letter));
}

/// A byte for each row, with the leftmost pixel in the highest bit.
std::string_view glyph_of(char letter) {
  constexpr int kGlyphs = '~' - ' ' + 1;
  static const std::string_view image = asset("fonts/cga.pbm");
  const int code = capital(letter) < 128 ? capital(letter) : '?';
  const int index = code < ' ' || code > '~' ? 0 : code - ' ';
  return image.substr(image.size() - (kGlyphs - index) * kLetterSize, kLetterSize);
}

/// Calls visit(x, y) for each pixel of `text`.
void for_each_text_pixel(std::string_view text, const auto& visit) {
  int left = 0;
  for (const char letter : text) {
    const std::string_view glyph = glyph_of(letter);
    for (int y = 0; y < kLetterSize; ++y) {
      for (int x = 0; x < kLetterSize; ++x) {
        if ((glyph[y] & 0x80 >> x) != 0) visit(left + x, y);
      }
    }
    left += kLetterSize;
  }
}

int aligned_left(int x, std::string_view text, int pitch, Align align) {
  const int width = static_cast<int>(text.size()) * pitch;
  return x - width * static_cast<int>(align) / 2;
}

// Five octal digits a letter, one for each row from the top.
constexpr std::string_view kSmallLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/:+-.<>%,!?";
constexpr std::array<std::uint16_t, kSmallLetters.size()> kSmallShapes = {
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447,
    057755, 065555, 025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255,
    055222, 071247, 075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717,
    011244, 002020, 002720, 000700, 000002, 013731, 046764, 051245, 000024, 022202, 061202};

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

void draw_text(Canvas& canvas, Point at, std::string_view text, Ink ink, Align align) {
  const int left = aligned_left(at.x, text, kLetterSize, align);
  for_each_text_pixel(text, [&](int x, int y) {
    canvas.set(left + x + 1, at.y + y + 1, kOutline);
    canvas.set(left + x, at.y + y, mix(ink.top, ink.bottom, (y - 1) * 52));
  });
}

void draw_outlined_text(Canvas& canvas, Point at, std::string_view text, Ink ink, Align align) {
  const int left = aligned_left(at.x, text, kLetterSize, align);
  for_each_text_pixel(text, [&](int x, int y) {
    canvas.fill({left + x - 1, at.y + y - 1, 3, 3}, kOutline);
  });
  draw_text(canvas, at, text, ink, align);
}

void draw_small_text(Canvas& canvas, Point at, std::string_view text, Rgb colour, Align align) {
  int left = aligned_left(at.x, text, 4, align) + static_cast<int>(align == Align::right);
  for (const char letter : text) {
    const std::size_t index = kSmallLetters.find(static_cast<char>(capital(letter)));
    const unsigned shape = index == std::string_view::npos ? 0 : kSmallShapes[index];
    for (int bit = 0; bit < 15; ++bit) {
      if ((shape >> (14 - bit) & 1U) != 0) canvas.set(left + bit % 3, at.y + bit / 3, colour);
    }
    left += 4;
  }
}

Canvas large_letters(std::string_view text, int size, std::span<const Rgb> stripes) {
  // Capitals leave the font's last row empty.
  Canvas letters(static_cast<int>(text.size()) * kLetterSize, kLetterSize - 1, kClear);
  for_each_text_pixel(text, [&](int x, int y) { letters.set(x, y, kWhite); });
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
