#include "app/ui/theme.hpp"

#include <array>
#include <utility>

namespace yokotame::app {
namespace {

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
  load_font(ui_scale);
}

}  // namespace yokotame::app
