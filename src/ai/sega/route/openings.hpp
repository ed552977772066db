#pragma once

#include <optional>

#include "ai/sega/route/pass.hpp"

namespace yokotame::route {

/// The longest opening, in pieces.
inline constexpr int kOpeningPieces = 30;

/// A first stretch, of `end` pieces, in which every piece stalls so that the level timer brings the
/// full multiplier.
///
/// How long a hand can stall is known only by playing. So it keeps a beam of real games, each with
/// a way to the all clear, and ranks them by the level that they can expect there.
std::optional<RouteGame> find_opening(const Pass& pass, RoutePlayer& player, int end,
                                      int last_clear);

}  // namespace yokotame::route
