#include "ai/sega/route/stall.hpp"

#include "ai/sega/reach/start.hpp"

namespace yokotame::route {
namespace {

/// Frames before a fall that the table tells apart: enough for a tap and two turns.
constexpr int kMostFalls = 12;
/// More than the frames of any stall.
constexpr Value kMiss = 16'000;

}  // namespace

PoseSet ledges_toward(const CollisionMap& space, Pose target) {
  PoseSet goal;
  goal.insert(target);
  const PoseSet leading = space.leading_to(goal);
  PoseSet ledges = space.resting_places();
  for (int row = 0; row < kPoseRows; ++row) ledges.rows[row] &= leading.rows[row];
  return ledges;
}

Staller::Staller(Hand hand, int revision)
    : lever_states_(hand, {.charges = false, .drops = false}, revision) {}

const std::vector<Input>& Staller::inputs(const Board& board, int gravity, Pose target) {
  const auto [entry, is_new] = known_.try_emplace({board.columns, gravity, cells(target)});
  if (is_new) entry->second = search(CollisionMap(board, target.piece), gravity, target);
  return entry->second;
}

std::vector<Input> Staller::search(const CollisionMap& space, int gravity, Pose target) {
  const PoseList ledges = ledges_toward(space, target).list(target.piece);
  if (ledges.size() == 0) return {};
  std::vector<Value> values;
  values.reserve(ledges.size());
  for (const Pose ledge : ledges) values.push_back(ledge == target ? 0 : -kMiss);
  table_.fill(space, gravity, ledges, values, lever_states_,
              {.frame_price = -1, .most_falls = kMostFalls});

  SearchState state = {{sega::spawn_pose(target.piece)}, {}};
  sega::Events spawn;
  sega::fall_and_lock(space, state.piece, Lever::neutral, gravity, spawn);
  std::vector<Input> inputs;
  for (bool locked = false; !locked;) {
    const LossTable::Outcome best = table_.best_outcome(space, gravity, lever_states_, state);
    state = best.state;
    locked = best.locked;
    inputs.push_back(state.hand.input);
  }
  return state.piece.pose == target ? inputs : std::vector<Input>{};
}

}  // namespace yokotame::route
