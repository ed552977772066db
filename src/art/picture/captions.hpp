#pragma once

#include <string>
#include <vector>

#include "art/picture/lettering.hpp"

/// Running text in the picture's lettering. Words between stars, *like these*, stand out, and
/// an underscore is a space at which no line breaks.
namespace yokotame {

inline constexpr int kLinePitch = 11;

/// Breaks `text` between words into lines of at most `columns` letters. The stars stay in.
std::vector<std::string> wrap_caption(std::string_view text, int columns);

/// Draws `text` from the top of `area`, wrapped to its width, and returns the y below it.
int draw_caption(Canvas& canvas, Rect area, std::string_view text, Ink accent,
                 Align align = Align::left);

/// Letters 16 pixels high with an outline and a shadow, centred on `top`.
void draw_headline(Canvas& canvas, Point top, std::string_view text, Ink ink);

/// A key with `label` on it, centred on `top`. It is 15 pixels high.
void draw_key_top(Canvas& canvas, Point top, std::string_view label, bool lit);

}  // namespace yokotame
