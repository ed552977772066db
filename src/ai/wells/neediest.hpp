#pragma once

#include "ai/mode.hpp"
#include "ai/wells/shared_hand.hpp"

namespace yokotame::wells {

/// The baseline. Whenever it is free it takes the active piece in the highest well, plays the
/// agent's whole plan for it, and ignores the rest.
Input neediest_input(const Agent& agent, Hand hand, std::span<const sega::State> wells,
                     std::span<ControllerMemory> memories);

/// Whether no well has a plan under way.
bool is_free(std::span<const ControllerMemory> memories);

}  // namespace yokotame::wells
