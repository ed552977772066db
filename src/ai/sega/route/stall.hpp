#pragma once

#include <map>
#include <tuple>

#include "ai/sega/reach/loss_table.hpp"

namespace yokotame::route {

/// Keeps a piece in play for as long as it can, so that the level timer runs.
///
/// Standing on something zeroes a piece's fall count, and the lock count waits while it is in the
/// air. So a piece that hangs beside a ledge, and touches it just before each fall, gains a whole
/// row's time for each frame of its lock delay.
class Staller {
 public:
  /// About the most that its table takes.
  static constexpr std::size_t kBytes = std::size_t{72} << 20;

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
