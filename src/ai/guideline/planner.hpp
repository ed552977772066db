#pragma once

#include <span>
#include <vector>

#include "game/guideline/rules.hpp"
#include "yokotame/input.hpp"

namespace yokotame::guideline {

enum class Action : std::uint8_t {
  clockwise,
  counter_clockwise,
  left,
  right,
  soft_drop,
  hard_drop,
  hold,
};

/// Every placement that a piece can reach, found breadth first, with the shortest way to each.
class Planner {
 public:
  /// Searches from `active` and, after a hold, from where `swap` spawns.
  Planner(const Field& field, Placement active, std::optional<Piece> swap = {},
          int revision = kLatestRevision);

  /// Each is distinct, with a canonical() location. Those that need the hold come last.
  std::span<const Placement> placements() const { return placements_; }

  /// The fewest actions that lead to placements()[index]. The last is the hard drop.
  std::vector<Action> actions(std::size_t index) const;

 private:
  struct Step {
    Placement at;
    int from = -1;  // The step before, if any.
    std::optional<Action> action{};
  };

  void search(const Field& field, Step first);
  void land(const Field& field, int step);

  std::vector<Step> steps_;
  std::vector<Placement> placements_;
  std::vector<int> last_steps_;  // For each placement, the step that it is dropped from.
};

/// One input a frame, with `pace` frames to an action; a run of soft drops goes three times as
/// fast. `before` is the latest frame's input, since a button must come up to be pressed again.
std::vector<Input> inputs_for(std::span<const Action> actions, int pace, Input before);

}  // namespace yokotame::guideline
