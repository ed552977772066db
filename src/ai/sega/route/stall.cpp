#include "ai/sega/route/stall.hpp"

#include "ai/sega/reach/start.hpp"

namespace yokotame::route {
namespace {

/// Frames before a fall that the table tells apart: enough for a tap and two turns.
constexpr int kMostFalls = 12;
/// More than the frames of any stall.
constexpr Value kMiss = 16'000;

/// Where a new piece can stand on its way to `target`, that included.
PoseSet ledges_toward(const CollisionMap& map, Pose target) {
  PoseSet goal;
  goal.insert(target);
  const PoseSet leading = map.leading_to(goal);
  PoseSet ledges = map.resting_places();
  for (int row = 0; row < kPoseRows; ++row) ledges.rows[row] &= leading.rows[row];
  return ledges;
}

}  // namespace

int ledge_score(const CollisionMap& map, Pose target) {
  PoseSet goal;
  goal.insert(target);
  const PoseSet leading = map.leading_to(goal);
  const PoseSet resting = map.resting_places();
  int score = 0;
  for (int row = 0; row < kPoseRows; ++row) {
    const PoseRow ledges = resting.rows[row] & leading.rows[row];
    const PoseRow air = leading.rows[row] & ~map.supported(row);
    const PoseRow by_turn = ledges & (map.turned(air) | map.unturned(air));
    const PoseRow by_shift = ledges & (air << 1 | air >> 1);
    if ((by_turn | by_shift) != 0) score += (by_turn & by_shift) != 0 ? 4 : 1;
  }
  return score;
}

Staller::Staller(Hand hand, int revision)
    : lever_states_(hand, {.charges = false, .drops = false}, revision) {}

const std::vector<Input>& Staller::inputs(const Board& board, int gravity, Pose target) {
  const auto [entry, is_new] = known_.try_emplace({board.columns, gravity, cells(target)});
  if (is_new) entry->second = search(CollisionMap(board, target.piece), gravity, target);
  return entry->second;
}

std::vector<Input> Staller::search(const CollisionMap& map, int gravity, Pose target) {
  const PoseList ledges = ledges_toward(map, target).list(target.piece);
  if (ledges.size() == 0) return {};
  std::vector<Value> values;
  values.reserve(ledges.size());
  for (const Pose ledge : ledges) values.push_back(ledge == target ? 0 : -kMiss);
  table_.fill(map, gravity, ledges, values, lever_states_,
              {.frame_price = -1, .most_falls = kMostFalls});

  SearchState state = {{sega::spawn_pose(target.piece)}, {}};
  sega::Events spawn;
  sega::fall_and_lock(map, state.piece, Lever::neutral, gravity, spawn);
  std::vector<Input> inputs;
  for (bool locked = false; !locked;) {
    const LossTable::Outcome best = table_.best_outcome(map, gravity, lever_states_, state);
    state = best.state;
    locked = best.locked;
    inputs.push_back(state.hand.input);
  }
  return state.piece.pose == target ? inputs : std::vector<Input>{};
}

}  // namespace yokotame::route
