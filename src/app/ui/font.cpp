#include "app/ui/font.hpp"

#include <imgui.h>

#include <array>
#include <cmath>
#include <set>
#include <vector>

#include "formats/unicode.hpp"
#include "platform/assets.hpp"
#include "platform/host.hpp"
#include "text/language.hpp"

namespace yokotame::app {
namespace {

constexpr float kFontPixels = 15;
/// ImGui sizes a font by its lines, and M+ has much more room between them than DejaVu.
constexpr float kJapaneseScale = 1.28F;
constexpr ImWchar kFirstJapanese = 0x2010;
constexpr ImWchar kLastJapanese = 0xFFEF;

/// Like ImGui's own state, there is one for the program.
struct WantedGlyphs {
  std::set<ImWchar> codes;
  std::size_t loaded = 0;
  const Language* language = nullptr;  // The one whose letters are among them.
  std::vector<ImWchar> ranges;         // ImGui keeps a pointer to them.
};

WantedGlyphs& wanted_glyphs() {
  static WantedGlyphs glyphs;
  return glyphs;
}

/// A page fetches it at the first call, and it is empty until it has come.
std::string_view japanese_font() {
  return late_asset("fonts/late/Mplus1.otf");
}

void add_font(std::string_view bytes, ImFontConfig config, const ImWchar* ranges) {
  config.FontDataOwnedByAtlas = false;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                             static_cast<int>(bytes.size()), config.SizePixels,
                                             &config, ranges);
}

void want_glyphs(std::string_view text, const ImFont* present) {
  constexpr std::size_t kMostGlyphs = 4000;
  std::set<ImWchar>& codes = wanted_glyphs().codes;
  while (!text.empty() && codes.size() < kMostGlyphs) {
    const char32_t code = code_point(take_character(text));
    if (code < kFirstJapanese || code > kLastJapanese) continue;
    if (present == nullptr || present->FindGlyphNoFallback(static_cast<ImWchar>(code)) == nullptr)
      codes.insert(static_cast<ImWchar>(code));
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
    want_glyphs(translation, nullptr);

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
  config.SizePixels *= kJapaneseScale;
  config.RasterizerMultiply = 1.25F;  // Its strokes are thinner than a pixel.
  add_font(asset("fonts/Mplus1-menu.otf"), config, kMenuKanji.data());
  wanted.loaded = 0;
  if (!wanted.codes.empty() && !japanese_font().empty()) {
    wanted.loaded = wanted.codes.size();
    wanted.ranges.clear();
    for (const ImWchar code : wanted.codes) wanted.ranges.insert(wanted.ranges.end(), 2, code);
    wanted.ranges.push_back(0);
    add_font(japanese_font(), config, wanted.ranges.data());
  }
  atlas.Build();
}

void request_glyphs(std::string_view text) {
  if (!is_ascii(text)) want_glyphs(text, ImGui::GetIO().Fonts->Fonts.front());
}

bool font_outdated() {
  const WantedGlyphs& wanted = wanted_glyphs();
  return wanted.language != &current_language() ||
         (wanted.loaded != wanted.codes.size() && !japanese_font().empty());
}

}  // namespace yokotame::app
