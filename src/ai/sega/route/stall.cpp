#include "ai/sega/route/stall.hpp"

#include "ai/sega/reach/problem.hpp"
#include "ai/sega/stretch/ledges.hpp"

namespace yokotame::route {
namespace {

/// Frames before a fall that the table tells apart: enough for four turns. Its size goes with that
/// times the rows that have a ledge, so with many it makes do with two turns.
constexpr int kMostFalls = 4 * kHumanLimits.press_gap;
constexpr int kFewestFalls = 2 * kHumanLimits.press_gap;
constexpr int kMostFallsTimesRows = 168;
/// More than the frames of any stall.
constexpr Value kMiss = 16'000;

}  // namespace

Staller::Staller(Hand hand, int revision)
    : lever_states_(hand, {.charges = false, .drops = false}, revision) {}

const std::vector<Input>& Staller::inputs(const Board& board, int gravity, Pose target) {
  const auto [entry, is_new] = known_.try_emplace({board.columns, gravity, cells(target)});
  if (is_new) entry->second = search(CollisionMap(board, target.piece), gravity, target);
  return entry->second;
}

std::vector<Input> Staller::search(const CollisionMap& map, int gravity, Pose target) {
  const stretch::WayTo way(map, target);
  const PoseList ledges = way.ledges.list(target.piece);
  const auto rows = static_cast<int>(std::ranges::count_if(way.ledges.rows, std::identity()));
  if (rows == 0) return {};
  const int most_falls = std::clamp(kMostFallsTimesRows / rows, kFewestFalls, kMostFalls);
  std::vector<Value> values;
  values.reserve(ledges.size());
  for (const Pose ledge : ledges) values.push_back(ledge == target ? 0 : -kMiss);
  table_.fill(map, gravity, ledges, values, lever_states_,
              {.frame_price = -1, .most_falls = most_falls});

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
