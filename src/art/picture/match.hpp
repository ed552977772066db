#pragma once

#include <array>

#include "art/picture/lettering.hpp"
#include "art/picture/picture.hpp"

/// The picture and the deck of a match: two to four Sega wells, each with a cable to the one lever.
namespace yokotame {

/// Each well has a colour, for its name, its cable and its figures in the panel.
inline constexpr std::array<Ink, 4> kWellInks = {
    {{0xC0FFFF, 0x30B8F8}, {0xFFF8A0, 0xF8A828}, {0xE0FFB0, 0x48D860}, {0xF8D8FF, 0xC078FF}}};

/// Four wells need a wider picture.
constexpr int match_width(int count) {
  return count < 4 ? kPictureWidth : 400;
}

/// The cells of well `index` out of `count`, in the picture's pixels.
constexpr Rect match_well_rect(int index, int count) {
  const int pitch = count == 2 ? 136 : 116 - 4 * count;
  Rect well = well_rect(0, 1);
  well.x = (match_width(count) + (2 * index + 1 - count) * pitch - well.w) / 2;
  return well;
}

/// The landscapes are kPictureWidth wide. This mirrors their edges.
Canvas widened(const Canvas& landscape, int width);

/// The match's score with commas or, once it is too large to be exact, as a power of ten.
std::string product_text(std::span<const std::int64_t> lines);

Canvas draw_match_picture(std::span<const WellView> wells);
Canvas draw_match_deck(std::span<const WellView> wells);
ControlPlaces match_controls(int count);

/// A well's cable, along a path of level and upright stretches that starts at the lever's end. It
/// lights up when the input moves that well's piece.
void draw_cable(Canvas& canvas, std::span<const Point> path, int index, const WellView& view);

}  // namespace yokotame
