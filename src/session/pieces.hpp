#pragma once

#include <optional>

#include "session/track.hpp"

/// A recorded game, piece by piece.
namespace yokotame {

/// Every piece that locks, from the first.
std::vector<PieceRecord> every_piece(const History& history);

/// The frames of the piece that `frame` belongs to: from the lock before it to its own, or else to
/// the last recorded frame.
FrameRange frames_of_piece(const History& history, std::int64_t frame);

/// A piece that locks, as it is seen on some frame.
struct SeenPiece {
  std::int64_t number = 0;  ///< From 1.
  Pose pose;                ///< Where it locks.
  FrameRange frames;
  std::vector<Cell> cells{};  ///< What is left of it, and where that now is.
};

/// The piece that fills `cell` after `frame` frames, be it in the stack or still in play.
std::optional<SeenPiece> piece_in_cell(const History& history, std::int64_t frame, Cell cell);

/// How one track differs from another that began in the same way.
struct Fork {
  std::optional<std::int64_t> frame;  ///< The first that both have, with different inputs.
  std::optional<std::int64_t> piece;  ///< The first that both lock, in different places.
  std::int64_t shared_pieces = 0;     ///< How many both lock.
  std::int64_t lead = 0;  ///< Frames by which the first track is sooner with the last of those.
};

Fork fork_of(const History& own, const History& other);

}  // namespace yokotame
