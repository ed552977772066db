#pragma once

#include <optional>

#include "ai/sega/seer/seer_memory.hpp"
#include "yokotame/sega.hpp"

namespace yokotame::seer {

/// Seven pieces often fit just one seed by chance, even if they are not the cabinet's. This many do
/// so once in a thousand lists.
inline constexpr int kPiecesToBeSure = 10;

/// What the pieces shown say about the cabinet's generator.
struct Reading {
  int candidates = 0;  ///< The seeds that would have dealt them.
  /// The only one, once enough pieces bear it out.
  std::optional<std::uint32_t> seed{};

  bool operator==(const Reading&) const = default;
};

/// Tries every seed, in well under a millisecond.
Reading read_pieces(const ShownPieces& shown);

/// The pieces that a seed deals from a place in its game.
std::vector<Piece> pieces_of_seed(std::uint32_t seed, std::int64_t place, int count);

/// Notes the piece in play and, if it is to be used, the preview.
void note_pieces(ShownPieces& shown, const sega::State& state, bool sees_preview = true);

}  // namespace yokotame::seer
