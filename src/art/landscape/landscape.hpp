#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "art/picture/canvas.hpp"

namespace yokotame {

/// The levels at which the landscape changes, as on the cabinet.
inline constexpr std::array kLandscapeLevels = {2, 4, 6, 8, 9, 10, 11, 13, 15};
inline constexpr int kLandscapeCount = kLandscapeLevels.size() + 1;

constexpr int landscape_at(int level) {
  return static_cast<int>(std::ranges::upper_bound(kLandscapeLevels, level) -
                          kLandscapeLevels.begin());
}

/// A whole picture of landscape `index`, `frame` frames into its animation.
Canvas draw_landscape(int index, std::int64_t frame);

}  // namespace yokotame
