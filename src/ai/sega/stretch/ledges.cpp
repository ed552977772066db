#include "ai/sega/stretch/ledges.hpp"

#include "ai/sega/hand_limits.hpp"
#include "game/sega/rules.hpp"

namespace yokotame::stretch {
namespace {

// The rows' time that a row with a ledge adds, by how the piece can leave the ledge and come back.
constexpr int kByAnyMove = 4;
constexpr int kBySpinning = 3;
/// Turning on and shifting off on the next frame spends one frame of the lock delay, not six.
constexpr int kByBrushing = 19;

/// Whether the piece stays in the air for as long as this many turns take.
bool has_time_for(int turns, int gravity) {
  return turns * kHumanLimits.press_gap <= gravity;
}

int rows_gained(const CollisionMap& map, PoseRow ledges, PoseRow air, int gravity) {
  const int turns = turn_count(map.piece());
  const PoseRow by_turn = ledges & (map.turned(air) | map.unturned(air));
  const PoseRow by_shift = ledges & (air << 1 | air >> 1);
  if ((by_turn | by_shift) == 0) return 0;

  PoseRow spins = ledges | air;              // Columns with room for every turn.
  PoseRow long_air = air & map.turned(air);  // Those with two turns running in the air.
  for (int turn = 1; turn < turns; ++turn) {
    spins &= map.turned(spins);
    long_air |= map.turned(long_air);
  }
  const PoseRow in_time = has_time_for(turns - 1, gravity) ? spins : spins & ~long_air;
  const bool brushes = has_time_for(2, gravity) && (by_turn & by_shift & in_time) != 0;
  return kByAnyMove + ((by_turn & in_time) != 0 ? kBySpinning : 0) + (brushes ? kByBrushing : 0);
}

}  // namespace

WayTo::WayTo(const CollisionMap& map, Pose target) : ledges(map.resting_places()) {
  poses.insert(target);
  poses = map.leading_to(poses);
  for (int row = 0; row < kPoseRows; ++row) ledges.rows[row] &= poses.rows[row];
}

int stall_rows(const CollisionMap& map, Pose target, int gravity) {
  const WayTo way(map, target);
  int rows = row_of(target) + (sega::kEntryDelay + sega::kLockDelay) / gravity;
  for (int row = 0; row < kPoseRows; ++row)
    rows +=
        rows_gained(map, way.ledges.rows[row], way.poses.rows[row] & ~map.supported(row), gravity);
  return rows;
}

int usual_stall_rows(int gravity) {
  return has_time_for(2, gravity) ? 100 : 55;
}

}  // namespace yokotame::stretch
