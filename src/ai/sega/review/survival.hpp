#pragma once

#include "ai/sega/review/played_piece.hpp"
#include "yokotame/agent.hpp"

/// Whether `survive`, as a master, could save a game.
namespace yokotame::review {

/// The chance in 100 after the piece that has just appeared locks at `placement`. It plays a
/// placement at a time on random pieces, so it is quick, and knows nothing of what came next.
int chance_of_surviving(const Agent& survive, const sega::State& spawned, Pose placement);

/// Plays on from between two pieces, frame by frame and on the game's own pieces. Returns the
/// inputs if it lasts until `pieces` have locked, with room for the next. `seed` decides the
/// faults.
std::optional<std::vector<Input>> play_rescue(sega::Game game, std::int64_t pieces,
                                              std::uint32_t seed);

/// The last chance that a lost game had.
struct LastChance {
  std::int64_t piece = 1;       ///< Its number.
  std::vector<Input> rescue{};  ///< From the lock before it. Empty if there never was a chance.
  std::vector<int> chances{};   ///< In 100, from the lock before that piece and each one after.
};

/// `pieces` are the last ones of the game, and there must be one.
LastChance find_last_chance(std::span<const PlayedPiece> pieces);

}  // namespace yokotame::review
