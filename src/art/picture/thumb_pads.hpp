#pragma once

#include <string_view>

#include "art/picture/picture.hpp"

/// The controls of a touch screen: the deck's lever and buttons, each drawn large on a pad of its
/// own, and keys. Sizes are in their own pixels.
namespace yokotame {

/// The size of a pad that is to fill `area` of the screen.
Point pad_size(Rect area);
/// The lever as it stands on the one pad, and the buttons as they stand on the other.
ControlPlaces pad_controls(Point size);

Canvas draw_lever_pad(Point size, const WellView& view);
Canvas draw_button_pad(Point size, const WellView& view);

enum class KeyLook : std::uint8_t { plain, lit, disabled };

void draw_touch_key(Canvas& canvas, Rect place, std::string_view label, KeyLook look);

}  // namespace yokotame
