#include "app/ui/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>
#include <vector>

#include "formats/unicode.hpp"
#include "platform/assets.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "yokotame/movie.hpp"

namespace yokotame::app {
namespace {

constexpr float kFontPixels = 15;

/// The letters that have been asked of the system's font. Loading all its thousands would delay
/// every start. Like ImGui's own state, there is one for the program.
struct SystemGlyphs {
  std::set<ImWchar> requested;
  std::size_t loaded = 0;
  std::vector<ImWchar> ranges;  // ImGui reads them until the atlas is built.
};

SystemGlyphs& system_glyphs() {
  static SystemGlyphs glyphs;
  return glyphs;
}

/// Empty if there is none.
std::string_view system_font() {
  static const std::string bytes = []() -> std::string {
    constexpr std::size_t kLargestFont = std::size_t{128} << 20;
    const std::filesystem::path path = japanese_font();
    try {
      return path.empty() ? "" : read_file(path, kLargestFont);
    } catch (const FileError&) {
      return "";
    }
  }();
  return bytes;
}

void add_font(std::string_view bytes, ImFontConfig config, const ImWchar* ranges) {
  config.FontDataOwnedByAtlas = false;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                             static_cast<int>(bytes.size()), config.SizePixels,
                                             &config, ranges);
}

void load_ui_font(float ui_scale) {
  // Latin, Greek, Cyrillic, punctuation, arrows, signs and shapes.
  static constexpr auto kRanges = std::to_array<ImWchar>(
      {0x0020, 0x017F, 0x0391, 0x045F, 0x2010, 0x2026, 0x2190, 0x2265, 0x25A0, 0x2717, 0});
  ImGui::GetIO().Fonts->Clear();
  ImFontConfig config;
  config.SizePixels = std::round(kFontPixels * ui_scale);
  // Glyphs that fall on whole pixels are plain copies for the software renderer.
  config.OversampleH = 1;
  config.PixelSnapH = true;
  add_font(asset("fonts/DejaVuSans.ttf"), config, kRanges.data());

  SystemGlyphs& glyphs = system_glyphs();
  glyphs.loaded = glyphs.requested.size();
  if (glyphs.requested.empty() || system_font().empty()) return;
  glyphs.ranges.clear();
  for (const ImWchar code : glyphs.requested) glyphs.ranges.insert(glyphs.ranges.end(), 2, code);
  glyphs.ranges.push_back(0);
  config.MergeMode = true;
  add_font(system_font(), config, glyphs.ranges.data());
}

void set_colours(ImGuiStyle& style) {
  constexpr Rgb kField = 0x222848;
  constexpr Rgb kRaised = 0x2E3768;
  constexpr Rgb kHovered = 0x42509A;
  constexpr Rgb kActive = 0x5668C4;
  constexpr auto kColours = std::to_array<std::pair<ImGuiCol, Rgb>>({
      {ImGuiCol_Text, 0xE4E8FA},
      {ImGuiCol_TextDisabled, 0x8A93BC},
      {ImGuiCol_WindowBg, kPanelColour},
      {ImGuiCol_PopupBg, 0x1A1F3A},
      {ImGuiCol_Border, kRaised},
      {ImGuiCol_FrameBg, kField},
      {ImGuiCol_FrameBgHovered, kRaised},
      {ImGuiCol_FrameBgActive, kHovered},
      {ImGuiCol_TitleBg, kField},
      {ImGuiCol_TitleBgActive, kRaised},
      {ImGuiCol_MenuBarBg, 0x1A1F3A},
      {ImGuiCol_ScrollbarBg, kPanelColour},
      {ImGuiCol_ScrollbarGrab, kRaised},
      {ImGuiCol_ScrollbarGrabHovered, kHovered},
      {ImGuiCol_ScrollbarGrabActive, kActive},
      {ImGuiCol_CheckMark, kAccentColour},
      {ImGuiCol_SliderGrab, 0xB88828},
      {ImGuiCol_SliderGrabActive, kAccentColour},
      {ImGuiCol_Button, kRaised},
      {ImGuiCol_ButtonHovered, kHovered},
      {ImGuiCol_ButtonActive, kActive},
      {ImGuiCol_Header, kRaised},
      {ImGuiCol_HeaderHovered, kHovered},
      {ImGuiCol_HeaderActive, kActive},
      {ImGuiCol_Separator, kRaised},
      {ImGuiCol_Tab, kField},
      {ImGuiCol_TabHovered, kActive},
      {ImGuiCol_TabActive, kHovered},
      {ImGuiCol_PlotHistogram, 0xB88828},
      {ImGuiCol_TableHeaderBg, kField},
  });
  for (const auto& [part, colour] : kColours) {
    style.Colors[part] = ImGui::ColorConvertU32ToFloat4(imgui_colour(colour));
  }
  style.Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.55F};
}

}  // namespace

void request_glyphs(std::string_view text) {
  constexpr char32_t kFirstCjk = 0x2E80;
  constexpr std::size_t kMostGlyphs = 4000;
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return;
  std::set<ImWchar>& requested = system_glyphs().requested;
  while (!text.empty() && requested.size() < kMostGlyphs) {
    const char32_t code = code_point(take_character(text));
    if (code >= kFirstCjk && code < kReplacementCharacter) {
      requested.insert(static_cast<ImWchar>(code));
    }
  }
}

bool glyphs_waiting() {
  return system_glyphs().loaded != system_glyphs().requested.size();
}

void apply_theme(float ui_scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  set_colours(style);
  // Square corners keep every box a rectangle, which the software renderer fills quickly.
  style.TabRounding = 0;
  style.ScrollbarRounding = 0;
  style.FramePadding = {6, 4};
  style.ScaleAllSizes(ui_scale);
  load_ui_font(ui_scale);
}

}  // namespace yokotame::app
