#pragma once

#include "ai/sega/route/route.hpp"

namespace yokotame::route {

/// No game on this list reaches 999,999 in fewer lines, or for Goal::time frames, whatever the
/// hand. docs/route.md says what each bound grants. The list must have more than 1,050 pieces.
int lower_bound(Goal goal, const Setup& setup, std::span<const Piece> list);

}  // namespace yokotame::route
