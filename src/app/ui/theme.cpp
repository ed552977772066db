#include "app/ui/theme.hpp"

#include <array>
#include <cmath>
#include <fstream>
#include <utility>

namespace yokotame::app {
namespace {

constexpr float kFontPixels = 15;

void load_ui_font(float ui_scale) {
  // Latin, Greek, Cyrillic, punctuation, arrows and shapes.
  static constexpr std::array<ImWchar, 11> kRanges = {
      0x0020, 0x017F, 0x0391, 0x045F, 0x2010, 0x2026, 0x2190, 0x21FF, 0x25A0, 0x25FF, 0};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontConfig config;
  config.SizePixels = std::round(kFontPixels * ui_scale);
  // Glyphs that fall on whole pixels are plain copies for the software renderer.
  config.OversampleH = 1;
  config.PixelSnapH = true;
  // ImGui aborts on a font that it cannot open.
  if (std::ifstream(YOKOTAME_UI_FONT).good()) {
    atlas.AddFontFromFileTTF(YOKOTAME_UI_FONT, config.SizePixels, &config, kRanges.data());
  } else {
    atlas.AddFontDefault(&config);
  }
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
