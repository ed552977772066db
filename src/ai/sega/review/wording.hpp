#pragma once

#include <string>

#include "ai/sega/review/played_piece.hpp"

/// Placements in a player's words. Columns are named by ordinals, from the left.
namespace yokotame::review {

/// Such as "upright against the left wall".
std::string place_words(Pose placement);

/// Such as "the I caught on the ninth column": how inputs that were meant for `meant` missed it.
std::string miss_words(sega::Game game, std::span<const Input> inputs, Pose meant);

}  // namespace yokotame::review
