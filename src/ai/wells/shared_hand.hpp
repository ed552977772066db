#pragma once

#include <span>

#include "ai/controller_memory.hpp"
#include "game/any_game.hpp"

namespace yokotame::wells {

/// The one hand, from each well's memory of it. They differ only in whether a piece is sliding.
inline HandMemory shared_hand(std::span<const ControllerMemory> memories) {
  HandMemory hand = memories.front().hand();
  for (const ControllerMemory& memory : memories)
    hand.sliding = hand.sliding || memory.hand().sliding;
  return hand;
}

inline std::vector<sega::State> sega_states(std::span<const AnyState> states) {
  std::vector<sega::State> own;
  own.reserve(states.size());
  for (const AnyState& state : states) own.push_back(std::get<sega::State>(state));
  return own;
}

}  // namespace yokotame::wells
