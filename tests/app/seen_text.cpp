#include "app/seen_text.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace yokotame::test {
namespace {

/// Tells a glyph by where in the font's texture it is.
class GlyphFinder {
 public:
  GlyphFinder() {
    for (const ImFontGlyph& glyph : font_.Glyphs) by_corner_[{glyph.U0, glyph.V0}] = &glyph;
  }

  /// Null if it is not a letter. One that is cut at its top or left is found by its other corner.
  const ImFontGlyph* find(ImVec2 first, ImVec2 last) const {
    if (first.x == last.x || first.y == last.y) return nullptr;
    if (const auto found = by_corner_.find({first.x, first.y}); found != by_corner_.end())
      return found->second;
    for (const ImFontGlyph& glyph : font_.Glyphs) {
      if (glyph.U1 == last.x && glyph.V1 == last.y) return &glyph;
    }
    return nullptr;
  }

 private:
  const ImFont& font_ = *ImGui::GetIO().Fonts->Fonts.front();
  std::map<std::pair<float, float>, const ImFontGlyph*> by_corner_;
};

void read_list(const ImDrawList& list, const GlyphFinder& glyphs, std::vector<SeenText>& texts) {
  const float widest_space = 0.4F * ImGui::GetFontSize();
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImRect clip(command.ClipRect);
    ImVec2 pen(FLT_MAX, FLT_MAX);
    // A glyph's first triangle runs from its top left to its bottom right.
    for (unsigned index = 0; index < command.ElemCount; index += 3) {
      const ImDrawIdx* corners = list.IdxBuffer.Data + command.IdxOffset + index;
      if (corners[2] != corners[0] + 2) continue;
      const ImDrawVert& first = list.VtxBuffer.Data[command.VtxOffset + corners[0]];
      const ImDrawVert& last = list.VtxBuffer.Data[command.VtxOffset + corners[2]];
      const ImFontGlyph* glyph = glyphs.find(first.uv, last.uv);
      if (glyph == nullptr || last.pos.y <= clip.Min.y || first.pos.y >= clip.Max.y) continue;

      const ImRect ink(first.pos, last.pos);
      const ImVec2 origin(first.pos.x - glyph->X0, first.pos.y - glyph->Y0);
      const float gap = origin.x - pen.x;
      if (std::abs(origin.y - pen.y) > 1 || gap < -1 || gap > widest_space) {
        texts.push_back({"", ink, &list});
      } else if (gap > 1) {
        texts.back().words += ' ';
      }
      SeenText& text = texts.back();
      char bytes[5];  // NOLINT(*avoid-c-arrays): ImGui's signature.
      text.words += ImTextCharToUtf8(bytes, glyph->Codepoint);
      text.ink.Add(ink);
      text.cut |= ink.GetWidth() < glyph->X1 - glyph->X0 - 1 || ink.Min.x < clip.Min.x - 1 ||
                  ink.Max.x > clip.Max.x + 1;
      pen = {origin.x + glyph->AdvanceX, origin.y};
    }
  }
}

}  // namespace

std::vector<SeenText> seen_text() {
  const GlyphFinder glyphs;
  std::vector<SeenText> texts;
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int i = 0; i < data.CmdListsCount; ++i) read_list(*data.CmdLists[i], glyphs, texts);
  return texts;
}

}  // namespace yokotame::test
