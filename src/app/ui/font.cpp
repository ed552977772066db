#include "app/ui/font.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <span>
#include <vector>

#include "formats/unicode.hpp"
#include "platform/assets.hpp"
#include "platform/host.hpp"
#include "text/language.hpp"

namespace yokotame::app {
namespace {

constexpr float kFontPixels = 15;
constexpr ImWchar kFirstJapanese = 0x2010;
constexpr ImWchar kLastJapanese = 0xFFEF;

struct JapaneseFont {
  const char* file;
  float scale;  ///< ImGui sizes a font by its lines, and each has its own room between them.

  /// A page fetches it at the first call, and it is empty until it has come.
  std::string_view bytes() const { return late_asset(file); }
};

/// The first has all that a catalogue may use.
constexpr std::array<JapaneseFont, 2> kJapaneseFonts = {
    {{"fonts/late/Mplus1.otf", 1.28F}, {"fonts/late/VL-PGothic.ttf", 1.12F}}};

/// Like ImGui's own state, there is one for the program.
struct WantedGlyphs {
  std::set<ImWchar> codes;
  std::size_t fonts = 0;                       // How many of the Japanese ones they need.
  std::pair<std::size_t, std::size_t> loaded;  // The codes, and the fonts that had come.
  const Language* language = nullptr;          // The one whose letters are among them.
  std::vector<ImWchar> ranges;                 // ImGui keeps a pointer to them.
};

WantedGlyphs& wanted_glyphs() {
  static WantedGlyphs glyphs;
  return glyphs;
}

/// What load_font() would load now.
std::pair<std::size_t, std::size_t> loadable(const WantedGlyphs& wanted) {
  const auto come =
      std::ranges::count_if(std::span(kJapaneseFonts).first(wanted.fonts),
                            [](const JapaneseFont& font) { return !font.bytes().empty(); });
  return {wanted.codes.size(), come};
}

void add_font(std::string_view bytes, ImFontConfig config, const ImWchar* ranges) {
  config.FontDataOwnedByAtlas = false;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                             static_cast<int>(bytes.size()), config.SizePixels,
                                             &config, ranges);
}

/// Those of `text` that `present` lacks, from the first `fonts` of the Japanese ones.
void want_glyphs(std::string_view text, const ImFont* present, std::size_t fonts) {
  constexpr std::size_t kMostGlyphs = 4000;
  WantedGlyphs& wanted = wanted_glyphs();
  while (!text.empty() && wanted.codes.size() < kMostGlyphs) {
    const char32_t code = code_point(take_character(text));
    if (code < kFirstJapanese || code > kLastJapanese) continue;
    const auto letter = static_cast<ImWchar>(code);
    if (present != nullptr && present->FindGlyphNoFallback(letter) != nullptr) continue;
    if (wanted.codes.insert(letter).second) wanted.fonts = std::max(wanted.fonts, fonts);
  }
}

}  // namespace

void load_font(float ui_scale) {
  // Latin, Greek, Cyrillic, punctuation, arrows, signs and shapes.
  static constexpr auto kWestern = std::to_array<ImWchar>(
      {0x0020, 0x017F, 0x0391, 0x045F, 0x2010, 0x2026, 0x2190, 0x2265, 0x25A0, 0x2717, 0});
  static constexpr auto kMenuKanji =
      std::to_array<ImWchar>({u'日', u'日', u'本', u'本', u'言', u'言', u'語', u'語', 0});
  WantedGlyphs& wanted = wanted_glyphs();
  wanted.language = &current_language();
  for (const auto& [english, translation] : wanted.language->catalogue.translations())
    want_glyphs(translation, nullptr, 1);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontConfig config;
  config.SizePixels = std::round(kFontPixels * ui_scale);
  // Glyphs that fall on whole pixels are plain copies for the software renderer.
  config.OversampleH = 1;
  config.PixelSnapH = true;
  add_font(asset("fonts/DejaVuSans.ttf"), config, kWestern.data());
  atlas.Fonts.front()->FallbackChar = kMissingLetter;

  config.MergeMode = true;
  config.RasterizerMultiply = 1.25F;  // Their strokes are thinner than a pixel.
  const float size = config.SizePixels;
  config.SizePixels = size * kJapaneseFonts.front().scale;
  add_font(asset("fonts/Mplus1-menu.otf"), config, kMenuKanji.data());

  wanted.loaded = loadable(wanted);
  wanted.ranges.clear();
  for (const ImWchar code : wanted.codes) wanted.ranges.insert(wanted.ranges.end(), 2, code);
  wanted.ranges.push_back(0);
  for (const JapaneseFont& font : std::span(kJapaneseFonts).first(wanted.fonts)) {
    config.SizePixels = size * font.scale;
    if (!font.bytes().empty()) add_font(font.bytes(), config, wanted.ranges.data());
  }
  atlas.Build();
}

void request_glyphs(std::string_view text) {
  if (!is_ascii(text))
    want_glyphs(text, ImGui::GetIO().Fonts->Fonts.front(), kJapaneseFonts.size());
}

bool font_outdated() {
  const WantedGlyphs& wanted = wanted_glyphs();
  return wanted.language != &current_language() || wanted.loaded != loadable(wanted);
}

}  // namespace yokotame::app
