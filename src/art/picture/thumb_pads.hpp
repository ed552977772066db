#pragma once

#include <array>
#include <string_view>

#include "art/picture/picture.hpp"

/// The deck's lever and buttons, drawn large for two thumbs. Each has a pad of its own, with four
/// keys above it. Sizes are in the pads' own pixels.
namespace yokotame {

inline constexpr int kPadKeyCount = 4;
/// The least that holds it all.
inline constexpr Point kLeastPadSize = {96, 140};

using PadLabels = std::array<std::string_view, kPadKeyCount>;

/// The size of a pad that is to fill `area` of the screen.
Point pad_size(Rect area);
/// Key `index` of a pad. They fill two rows from the top left.
Rect pad_key_rect(Point size, int index);
/// The lever as it stands on the one pad, and the buttons as they stand on the other.
ControlPlaces pad_controls(Point size);

/// Bit N of `lit_keys` lights key N.
Canvas draw_lever_pad(Point size, const PadLabels& labels, unsigned lit_keys, const WellView& view);
Canvas draw_button_pad(Point size, const PadLabels& labels, unsigned lit_keys,
                       const WellView& view);

}  // namespace yokotame
