#pragma once

#include "ai/sega/reach/pose_set.hpp"

namespace yokotame {

/// Every pose in which one piece fits on one board, so that a whole row of them moves at once.
class CollisionMap {
 public:
  CollisionMap(const Board& board, Piece piece);

  Piece piece() const { return piece_; }
  PoseRow open(int row) const { return open_.rows[row]; }
  /// The poses of a row that cannot fall, whether or not they fit.
  PoseRow supported(int row) const { return ~open_.rows[row + 1]; }
  /// For a pose at most one step from a pose that fits.
  bool fits(Pose pose) const { return pose.x >= -2 && open_.contains(pose); }

  /// `poses` after one turn. Mask the result with open().
  template <typename Row>
  Row turned(Row poses) const {
    return poses << kLaneBits | poses >> wrap_;
  }

  /// `poses` before one turn. Mask the result with open().
  PoseRow unturned(PoseRow poses) const { return poses >> kLaneBits | poses << wrap_; }

  /// Where a piece at `start` could come to rest if time were no limit.
  PoseSet resting_places(Pose start) const;
  /// The same for a new piece.
  PoseSet resting_places() const;

  /// The poses from which one of `targets` could be reached if time were no limit.
  PoseSet leading_to(const PoseSet& targets) const;

 private:
  PoseSet open_;
  Piece piece_;
  int wrap_;  // From the last turn's lane back to the first.
};

}  // namespace yokotame
