#pragma once

#include <string_view>

#include "art/picture/picture.hpp"

/// The show's picture and deck, which are wide enough to fill a screen of 16:9.
namespace yokotame {

inline constexpr Point kShowPictureSize = {560, kPictureHeight + 28};

/// The `picture` of these wells with more landscape on each side, and `caption` in a band below.
Canvas draw_show_picture(const Canvas& picture, std::span<const WellView> wells,
                         std::string_view caption);
Canvas draw_show_deck(const Canvas& deck);

}  // namespace yokotame
