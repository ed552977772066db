#pragma once

#include "art/picture/lettering.hpp"

/// Running text in the picture's lettering. Words between stars, *like these*, stand out, and
/// an underscore is a space at which no line breaks.
namespace yokotame {

/// Of `text` in lines of `width`, with the gap below the last.
int caption_height(std::string_view text, int width);

/// Draws `text` in centred lines from the top of `area`, and returns the y below it. The starred
/// parts take the accents in turn.
int draw_caption(Canvas& canvas, Rect area, std::string_view text, std::span<const Ink> accents);

/// Letters 16 pixels high with an outline and a shadow, centred on `top`.
void draw_headline(Canvas& canvas, Point top, std::string_view text, Ink ink);

/// A key with `label` on it, centred on `top`. It is 15 pixels high.
void draw_key_top(Canvas& canvas, Point top, std::string_view label, bool lit);

}  // namespace yokotame
