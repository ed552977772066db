#pragma once

#include "session/track.hpp"

namespace yokotame {

/// Where a track's pieces lay before its latest edits. It lasts while any lands somewhere else.
struct OldPlacements {
  std::vector<LockedPiece> pieces;  ///< From the game's first. Their frames move with the edits.
  std::vector<FrameRange> edits{};  ///< What a repair must keep.
  /// If the AI plays on from the edit: the track as it would be with its old later inputs.
  std::optional<Track> with_later_inputs{};
};

/// The first piece that does not land where it did.
struct MovedPiece {
  std::int64_t number = 0;  ///< From 1.
  Pose was;
  std::optional<Pose> now;  ///< Nothing if the game or its inputs end before it locks.
  FrameRange frames;        ///< From the lock before it to its own, or to that end.
};

/// The track's old placements, or else its present ones, as they will be once `splice` has been
/// made.
OldPlacements placements_before(const Track& track, const Splice& splice);

std::optional<MovedPiece> first_moved_piece(const Track& track);

/// Such as "Piece 12 (T) now lands somewhere else, on frame 800".
std::string describe(const MovedPiece& piece);

}  // namespace yokotame
