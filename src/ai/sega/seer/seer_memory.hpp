#pragma once

#include <cstdint>
#include <vector>

#include "yokotame/board.hpp"

namespace yokotame::seer {

/// The latest pieces that a player has been shown, with none missing.
struct ShownPieces {
  static constexpr int kMostKept = 21;

  std::uint64_t bits = 0;  ///< Three for each piece, the latest lowest.
  int kept = 0;
  std::int64_t end = 0;  ///< The place in the game, from 0, of the next piece to be shown.

  /// Notes the piece at this place in the game. One that was noted before changes nothing.
  constexpr void note(std::int64_t place, Piece piece) {
    if (place < end) return;
    if (place > end) *this = {};
    bits = (bits << 3 | static_cast<unsigned>(piece)) & ~(~std::uint64_t{0} << 3 * kMostKept);
    if (kept < kMostKept) ++kept;
    end = place + 1;
  }

  /// `age` 0 is the latest.
  constexpr Piece piece(int age) const { return static_cast<Piece>(bits >> 3 * age & 7U); }

  bool operator==(const ShownPieces&) const = default;
};

/// What `seer` carries from piece to piece.
struct Memory {
  ShownPieces shown;
  std::vector<Pose> placements{};  ///< What is left of the way to the next all clear, if any.
  std::int64_t place = 0;          ///< In the game, of the piece that makes the first of them.
  Board board{};                   ///< The board that it falls on.

  void members(auto visit) { visit(shown, placements, place, board); }
  bool operator==(const Memory&) const = default;
};

}  // namespace yokotame::seer
