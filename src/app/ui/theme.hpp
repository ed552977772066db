#pragma once

#include <imgui.h>

#include <string_view>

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

/// Call with any text that may be a user's, such as a file's name. Japanese letters in it come from
/// a font of the system's, if there is one, from the next frame on. The ui:: functions do this.
void request_glyphs(std::string_view text);
/// Whether apply_theme() would add letters that have been requested.
bool glyphs_waiting();

}  // namespace yokotame::app
