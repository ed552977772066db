#pragma once

#include <cstdint>

#include "game/sega/rules.hpp"

/// The cabinet's random number generator (roms_notes/piece-order.md).
namespace yokotame::sega {

inline constexpr std::uint32_t kPowerOnState = 0x2A6D365A;  // A
inline constexpr int kDrawsPerGame = kListLength + 1;       // B

constexpr std::uint32_t next_state(std::uint32_t state) {
  const std::uint32_t product = state * 41;
  return product + (product << 16);  // Adds the low half to the high half.
}

/// The piece of the draw that led to `state`.
constexpr Piece piece_of_state(std::uint32_t state) {
  return kPieces[(state >> 16) % 64 % kPieceCount];
}

/// The draws between power-on and a game, less whole cycles.
constexpr std::uint32_t draws_before(std::uint32_t seed) {
  return seed * kDrawsPerGame % kSeedCount;
}

}  // namespace yokotame::sega
