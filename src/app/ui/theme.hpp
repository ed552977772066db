#pragma once

#include <imgui.h>

#include "app/ui/font.hpp"
#include "art/picture/canvas.hpp"

namespace yokotame::app {

inline constexpr Rgb kBackdropColour = 0x0A0C1A;
inline constexpr Rgb kPanelColour = 0x12162A;
inline constexpr Rgb kAccentColour = 0xFFC040;

constexpr ImU32 imgui_colour(Rgb colour) {
  return IM_COL32(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF, 0xFF);
}

inline ImVec2 imgui_point(int x, int y) {
  return {static_cast<float>(x), static_cast<float>(y)};
}

/// Sets ImGui's colours, sizes and font. Call it between frames.
void apply_theme(float ui_scale);

}  // namespace yokotame::app
