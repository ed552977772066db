#include "art/picture/typesetting.hpp"

#include <SDL_ttf.h>

#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <unordered_map>

#include "formats/unicode.hpp"
#include "platform/assets.hpp"

namespace yokotame {
namespace {

thread_local TypesetLog* typeset_log = nullptr;

struct Glyph {
  std::vector<Point> pixels;  ///< From the top left of a capital.
  int advance = 0;
};

class PixelFont {
 public:
  PixelFont(std::string_view name, int capital_height)
      : name_(name), capital_height_(capital_height) {}

  /// Null if it has none.
  const Glyph* find(char32_t code) {
    if (font_ == nullptr) open();
    const auto [place, fresh] = glyphs_.try_emplace(code);
    std::optional<Glyph>& glyph = place->second;
    if (fresh && TTF_GlyphIsProvided32(font_, code) != 0) glyph = render(code);
    return glyph ? &*glyph : nullptr;
  }

 private:
  /// Only once it is needed, since a Japanese one takes a frame to read.
  void open() {
    const std::string_view file = asset(name_);
    // The size of a bitmap font is an index into those that it has.
    if (TTF_Init() == 0)
      font_ = TTF_OpenFontRW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1, 0);
    if (font_ == nullptr) throw std::runtime_error(std::string(name_) + ": " + TTF_GetError());
  }

  Glyph render(char32_t code) const {
    Glyph glyph;
    TTF_GlyphMetrics32(font_, code, nullptr, nullptr, nullptr, nullptr, &glyph.advance);
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> image(
        TTF_RenderGlyph32_Solid(font_, code, {255, 255, 255, 255}), SDL_FreeSurface);
    for (int y = 0; image && y < image->h; ++y) {
      const auto* row = static_cast<const Uint8*>(image->pixels) + y * image->pitch;
      for (int x = 0; x < image->w; ++x) {
        if (row[x] != 0) glyph.pixels.push_back({x, y - TTF_FontAscent(font_) + capital_height_});
      }
    }
    return glyph;
  }

  std::string_view name_;
  int capital_height_;
  TTF_Font* font_ = nullptr;  // Open for as long as the program runs.
  std::unordered_map<char32_t, std::optional<Glyph>> glyphs_;
};

struct PixelFonts {
  PixelFont small{"fonts/small.bdf", 5};
  PixelFont cga{"fonts/cga.pcf", 7};
  PixelFont misaki{"fonts/misaki.bdf", 7};
  PixelFont mplus{"fonts/mplus10.bdf", 7};
};

/// Each letter comes from `first`, or else from `second`.
SetText set_in(std::string_view text, PixelFont& first, PixelFont& second, int top = 0) {
  SetText set;
  while (!text.empty()) {
    char32_t code = code_point(take_character(text));
    if (code >= 'a' && code <= 'z') code -= 'a' - 'A';
    const Glyph* glyph = first.find(code);
    if (glyph == nullptr) {
      glyph = second.find(code);
      set.tall |= glyph != nullptr;
    }
    if (glyph == nullptr) {
      glyph = first.find('?');
      set.whole = false;
    }
    if (glyph == nullptr) continue;
    for (const Point at : glyph->pixels) set.pixels.push_back({set.width + at.x, top + at.y});
    set.width += glyph->advance;
  }
  return set;
}

}  // namespace

SetText typeset(std::string_view text, Face face) {
  if (typeset_log != nullptr) typeset_log->texts.emplace_back(text);
  static std::mutex mutex;  // FreeType is for one thread at a time.
  const std::scoped_lock lock(mutex);
  // Never destroyed, since a job may still be drawing as the program ends.
  static PixelFonts& fonts = *new PixelFonts;
  if (face != Face::small)
    return set_in(text, fonts.cga, face == Face::block ? fonts.misaki : fonts.mplus);

  SetText set = set_in(text, fonts.small, fonts.small);
  if (set.whole) return set;
  set = set_in(text, fonts.misaki, fonts.cga, -1);
  set.tall = true;
  return set;
}

TypesetLog::TypesetLog() {
  typeset_log = this;
}

TypesetLog::~TypesetLog() {
  typeset_log = nullptr;
}

}  // namespace yokotame
