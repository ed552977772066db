#include "art/picture/captions.hpp"

#include <algorithm>
#include <array>

namespace yokotame {
namespace {

int letters_in(std::string_view text) {
  return static_cast<int>(std::ssize(text) - std::ranges::count(text, '*'));
}

}  // namespace

std::vector<std::string> wrap_caption(std::string_view text, int columns) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (!lines.empty() && letters_in(lines.back()) + 1 + letters_in(word) <= columns) {
      lines.back().append(" ").append(word);
    } else {
      lines.emplace_back(word);
    }
  }
  return lines;
}

int draw_caption(Canvas& canvas, Rect area, std::string_view text, Ink accent, Align align) {
  bool accented = false;
  for (const std::string& line : wrap_caption(text, area.w / kLetterSize)) {
    int x = area.x + (area.w - letters_in(line) * kLetterSize) * static_cast<int>(align) / 2;
    for (const char letter : line) {
      if (letter == '*') {
        accented = !accented;
        continue;
      }
      if (letter != '_')
        draw_text(canvas, {x, area.y}, {&letter, 1}, accented ? accent : kSilverInk);
      x += kLetterSize;
    }
    area.y += kLinePitch;
  }
  return area.y;
}

void draw_headline(Canvas& canvas, Point top, std::string_view text, Ink ink) {
  const auto shade = [&](int share) { return mix(ink.top, ink.bottom, share); };
  const std::array stripes = {kWhite,     shade(0),   shade(70), shade(140),
                              shade(210), shade(256), shade(120)};
  const Canvas letters = outlined(large_letters(text, 16, stripes), kOutline);
  Canvas shadow = letters;
  shadow.tint(shadow.bounds(), kOutline, 256);
  canvas.paste(shadow, {top.x - letters.width() / 2 + 1, top.y + 2});
  canvas.paste(letters, {top.x - letters.width() / 2, top.y});
}

void draw_key_top(Canvas& canvas, Point top, std::string_view label, bool lit) {
  const int width = static_cast<int>(label.size()) * kLetterSize + 8;
  const Rect face = {top.x - width / 2, top.y, width, 13};
  canvas.fill({face.x - 1, face.y - 1, face.w + 2, face.h + 4}, kOutline);
  canvas.fill({face.x, face.y, face.w, face.h + 2}, lit ? 0x985010 : 0x282C58);
  canvas.fill(face, lit ? 0xE89020 : 0x48509C);
  canvas.bevel(face, lit ? 0xFFE890 : 0x98A0E0, lit ? 0xC07018 : 0x383C78);
  draw_text(canvas, {top.x, top.y + 3}, label, {kWhite, kWhite}, Align::centre);
}

}  // namespace yokotame
