#pragma once

#include <span>
#include <string_view>

#include "art/picture/lettering.hpp"
#include "session/hint_marks.hpp"

/// What hints and the coach draw on the arcade picture. `well` is the rectangle of a well's cells.
namespace yokotame::app {

inline constexpr Rgb kRightPlaceColour = 0x60D688;

/// A row of lever and button marks on the plinth, with the next to be made lit.
void draw_marks(Canvas& picture, Rect well, std::span<const HintMark> marks);

/// The two differ in pattern as well as colour: an outline round a tint, and a cross in each cell.
void draw_right_place(Canvas& picture, Rect well, Pose placement);
void draw_wrong_place(Canvas& picture, Rect well, Pose placement);

/// A word or a number in large letters, in the upper part of the well.
void draw_banner(Canvas& picture, Rect well, std::string_view word, Ink ink);

}  // namespace yokotame::app
