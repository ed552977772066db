#pragma once

#include <map>

#include "ai/sega/hand_limits.hpp"

namespace yokotame::test {

using Cells = std::array<Cell, 4>;

/// The planner's reference: feeds the engine every input on every frame, breadth first. Gives the
/// fewest frames to each placement of the next piece to lock.
std::map<Cells, int> brute_force(const sega::Game& game, const HandMemory& memory, Hand hand,
                                 int taps);

}  // namespace yokotame::test
