#pragma once

#include "ai/sega/review/played_piece.hpp"
#include "ai/sega/review/review.hpp"

namespace yokotame::review {

/// Whether a master can be sure of getting an upright I to column `x`.
bool reaches_column(const Board& board, int x, int gravity, int revision);

/// Follows a game, and remembers which piece began each fault that the stack still has.
class Troubles {
 public:
  void add(const PlayedPiece& piece);
  /// Names the earliest of those pieces that `reviews` blames, or else the earliest of all.
  void explain(std::span<const PieceReview> reviews, TopOut& top_out) const;

 private:
  /// For each empty cell with something above it, the piece that covered it. By row from the floor.
  std::vector<std::array<std::int64_t, kWidth>> covered_by_{kHeight};
  /// For each wall, the piece since which it has been out of reach, or 0.
  std::array<std::int64_t, 2> cut_off_by_{};
};

}  // namespace yokotame::review
