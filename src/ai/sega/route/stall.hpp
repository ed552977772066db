#pragma once

#include <map>
#include <tuple>

#include "ai/sega/reach/loss_table.hpp"

namespace yokotame::route {

/// A quick guess at how long a new piece could stall on its way to `target`. Each row with a ledge
/// counts 1, or 4 if the piece can turn onto it and shift off at once, which spares its lock delay.
int ledge_score(const CollisionMap& map, Pose target);

/// Keeps a piece in play for as long as it can, so that the level timer runs.
///
/// Standing on something zeroes a piece's fall count, and the lock count waits while it is in the
/// air. So a piece that hangs beside a ledge, and touches it just before each fall, gains a whole
/// row's time for each frame of its lock delay.
class Staller {
 public:
  Staller(Hand hand, int revision);

  /// The inputs from the frame after the spawn to a lock at `target`, for a hand at rest; none if
  /// it finds no way. It remembers its answers.
  const std::vector<Input>& inputs(const Board& board, int gravity, Pose target);

 private:
  std::vector<Input> search(const CollisionMap& map, int gravity, Pose target);

  LeverStates lever_states_;
  LossTable table_;
  std::map<std::tuple<std::array<std::uint32_t, kWidth>, int, std::array<Cell, 4>>,
           std::vector<Input>>
      known_;
};

}  // namespace yokotame::route
