#include "sim/route/stall.hpp"

#include "ai/reach/start.hpp"

namespace yokotame::route {
namespace {

/// Frames before a fall that the table tells apart: enough for a tap and two turns.
constexpr int kMostFalls = 12;
/// More than the frames of any stall.
constexpr Value kMiss = 16'000;

}  // namespace

Staller::Staller(Hand hand) : grips_(hand, {.charges = false, .drops = false}) {}

const std::vector<Input>& Staller::inputs(const Board& board, int gravity, Pose target) {
  const auto [entry, is_new] = known_.try_emplace({board.columns, gravity, cells(target)});
  if (is_new) entry->second = search(Space(board, target.piece), gravity, target);
  return entry->second;
}

std::vector<Input> Staller::search(const Space& space, int gravity, Pose target) {
  PoseSet goal;
  goal.insert(target);
  const PoseSet leading = space.leading_to(goal);
  std::vector<Pose> ledges;
  std::vector<Value> values;
  for (const Pose pose : space.resting_places(sega::spawn_pose(target.piece)).list(target.piece)) {
    if (!leading.contains(pose)) continue;
    ledges.push_back(pose);
    values.push_back(pose == target ? 0 : -kMiss);
  }
  if (ledges.empty()) return {};
  table_.fill(space, gravity, ledges, values, grips_,
              {.frame_price = -1, .most_falls = kMostFalls});

  Stance stance = {{sega::spawn_pose(target.piece)}, {}};
  sega::Events spawn;
  sega::fall_and_lock(space, stance.piece, Lever::neutral, gravity, spawn);
  std::vector<Input> inputs;
  for (bool locked = false; !locked;) {
    const LossTable::Outcome best = table_.best_outcome(space, gravity, grips_, stance);
    stance = best.stance;
    locked = best.locked;
    inputs.push_back(stance.hand.input);
  }
  return stance.piece.pose == target ? inputs : std::vector<Input>{};
}

}  // namespace yokotame::route
