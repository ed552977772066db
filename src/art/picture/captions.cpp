#include "art/picture/captions.hpp"

#include <algorithm>
#include <array>

#include "text/line_breaks.hpp"

namespace yokotame {
namespace {

/// A caption without its stars, in lines.
struct Caption {
  Caption(std::string_view marked_text, int width) {
    for (const char c : marked_text) {
      if (c == '*') {
        stars.push_back(text.size());
      } else {
        text += c;
      }
    }
    lines = break_lines(
        text, [&](std::string_view line) { return typeset(line, Face::running).width <= width; });
    std::ranges::replace(text, '_', ' ');
    tall = std::ranges::any_of(lines, [](auto line) { return typeset(line, Face::running).tall; });
  }
  Caption(const Caption&) = delete;
  Caption& operator=(const Caption&) = delete;

  int pitch() const { return tall ? 13 : 11; }

  std::string text;
  std::vector<std::size_t> stars;       ///< Where in `text` each was.
  std::vector<std::string_view> lines;  ///< Views of `text`.
  bool tall = false;
};

}  // namespace

int caption_height(std::string_view text, int width) {
  const Caption caption(text, width);
  return static_cast<int>(caption.lines.size()) * caption.pitch();
}

int draw_caption(Canvas& canvas, Rect area, std::string_view text, std::span<const Ink> accents) {
  const Caption caption(text, area.w);
  for (std::string_view line : caption.lines) {
    Point at = {area.x + (area.w - typeset(line, Face::running).width) / 2,
                area.y + (caption.tall ? 2 : 0)};
    while (!line.empty()) {
      const std::size_t start = line.data() - caption.text.data();
      const auto next_star = std::ranges::upper_bound(caption.stars, start);
      const std::size_t passed = next_star - caption.stars.begin();
      const std::string_view part =
          next_star == caption.stars.end() ? line : line.substr(0, *next_star - start);
      const SetText set = typeset(part, Face::running);
      draw_letters(canvas, at, set,
                   passed % 2 == 1 ? accents[passed / 2 % accents.size()] : kSilverInk);
      at.x += set.width;
      line.remove_prefix(part.size());
    }
    area.y += caption.pitch();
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
  const Point corner = {top.x - letters.width() / 2, top.y + (16 - letters.height()) / 2};
  canvas.paste(shadow, {corner.x + 1, corner.y + 2});
  canvas.paste(letters, corner);
}

void draw_key_top(Canvas& canvas, Point top, std::string_view label, bool lit) {
  const int width = text_width(label) + 8;
  const Rect face = {top.x - width / 2, top.y, width, 13};
  canvas.fill({face.x - 1, face.y - 1, face.w + 2, face.h + 4}, kOutline);
  canvas.fill({face.x, face.y, face.w, face.h + 2}, lit ? 0x985010 : 0x282C58);
  canvas.fill(face, lit ? 0xE89020 : 0x48509C);
  canvas.bevel(face, lit ? 0xFFE890 : 0x98A0E0, lit ? 0xC07018 : 0x383C78);
  draw_text(canvas, {top.x, top.y + 3}, label, {kWhite, kWhite}, Align::centre);
}

}  // namespace yokotame
