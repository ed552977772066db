#pragma once

#include <span>
#include <string_view>

#include "art/picture/typesetting.hpp"

namespace yokotame {

inline constexpr int kLetterSize = 8;

/// Which part of a text is at the given x.
enum class Align : std::uint8_t { left, centre, right };

/// Letters fade from one colour to the other.
struct Ink {
  Rgb top;
  Rgb bottom;
};

inline constexpr Ink kSilverInk = {0xFFFFFF, 0xB0C8F0};
inline constexpr Ink kGoldInk = {0xFFF880, 0xF88820};
inline constexpr Ink kAquaInk = {0xB0FFFF, 0x30A0F0};
inline constexpr Ink kRoseInk = {0xFFC8C0, 0xF83858};
inline constexpr Ink kLimeInk = {0xE0FF90, 0x30C850};
inline constexpr Ink kDimInk = {0x8890B8, 0x606890};

/// The near-black of outlines and shadows.
inline constexpr Rgb kOutline = 0x080818;

int text_width(std::string_view text, Face face = Face::block);

/// With a shadow.
void draw_letters(Canvas& canvas, Point at, const SetText& text, Ink ink);

/// The block face, with a shadow.
void draw_text(Canvas& canvas, Point at, std::string_view text, Ink ink, Align align = Align::left);

/// The running face with an outline all round, to stand on a landscape.
void draw_outlined_text(Canvas& canvas, Point at, std::string_view text, Ink ink,
                        Align align = Align::centre);

void draw_small_text(Canvas& canvas, Point at, std::string_view text, Rgb colour,
                     Align align = Align::left);

/// Letters `size` (16 or 32) pixels high with rounded corners, coloured by `stripes` from the top,
/// on kClear. Japanese is a quarter larger.
Canvas large_letters(std::string_view text, int size, std::span<const Rgb> stripes);

/// `sprite` with a border one pixel wide.
Canvas outlined(const Canvas& sprite, Rgb colour);

}  // namespace yokotame
