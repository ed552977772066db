#pragma once

#include "ai/sega/route/pass.hpp"

namespace yokotame::route {

/// Plays for tetrises and never empties the well, for Goal::no_all_clears.
void search_tetris_routes(const Pass& pass);

/// Plays a game on like that to 999,999, with no stalling. It tops out if the beam is too narrow.
RouteGame finished_by_tetrises(RouteGame game, const Request& request, std::span<const Piece> list,
                               int width);

/// Bytes that each thread may need for each unit of a pass's width.
std::size_t tetris_bytes_per_width();

}  // namespace yokotame::route
