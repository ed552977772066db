#include "ai/sega/reach/styles.hpp"

#include <cstdlib>

#include "game/shapes.hpp"

namespace yokotame {
namespace {

/// To the quickest style, a frame outweighs any number of inputs.
constexpr int kQuickFrame = 256;

// The master's costs.
constexpr int kFastGravity = 2;  // From this speed on, a master lets the piece land first.
constexpr int kFastFrame = 4;
constexpr int kSlowFrame = 2;
constexpr int kPush = 200;
constexpr int kCharge = 120;
constexpr int kTurn = 40;
constexpr int kLeverMove = 4;  // Any change, so that the lever does not fidget.
constexpr int kInMidAir = 56;
constexpr int kHurry = 8;    // For each frame short of the calm pace.
constexpr int kNarrow = 36;  // For each frame short of the margin.
constexpr int kMargin = 4;

int turns_between(Pose from, Pose to) {
  return (to.turn - from.turn) & (turn_count(from.piece) - 1);
}

}  // namespace

int half_pushes(int x, Lever lever, Pose target) {
  const Shape& shape = shape_of(target);
  const int taps = 2 * std::abs(target.x - x);
  if (taps == 0) return 0;
  const bool leftward = target.x < x;
  const int from_wall = leftward ? target.x + shape.left : kWidth - 1 - target.x - shape.right;
  const bool holding = direction(lever) == (leftward ? -1 : 1);
  return std::min(taps, 2 * from_wall + (holding ? 0 : 3));
}

QuickestStyle::QuickestStyle(const ReachProblem& problem, Pose target)
    : limits_(problem.limits()), gravity_(problem.gravity()), target_(target) {}

QuickestStyle QuickestStyle::without_charges() const {
  QuickestStyle style = *this;
  style.limits_.may_charge = false;
  return style;
}

int QuickestStyle::entry_cost(const EntryPlan& entry) {
  return static_cast<int>(entry.lever != Lever::neutral);
}

int QuickestStyle::frame_cost() {
  return kQuickFrame;
}

int QuickestStyle::step_cost(const SearchState& state, int /*quiet*/, PlanStep step) {
  const bool moves = step.lever != state.hand.input.lever && step.lever != Lever::neutral;
  return static_cast<int>(moves) + static_cast<int>(step.press);
}

int QuickestStyle::estimate(const SearchState& state) const {
  const sega::Falling& piece = state.piece;
  const int columns = std::abs(target_.x - piece.pose.x);
  const int turns = turns_between(piece.pose, target_);
  // A frame that shifts cannot also drop, unless gravity does it.
  const int falling =
      target_.y - piece.pose.y + std::max(0, columns - (columns + piece.fall) / gravity_);
  const int shifting = limits_.may_charge ? columns : 2 * columns - 1;
  int moving = std::max(falling, shifting);
  // Down takes one more frame, unless the lock delay can run out first.
  if (piece.pose.y < target_.y || piece.lock + moving < sega::kLockDelay) ++moving;
  const int frames = std::max(moving, (turns - 1) * limits_.press_gap + 1);
  const int down = static_cast<int>(state.hand.input.lever != Lever::down);
  return frames * kQuickFrame + turns + (limits_.may_charge ? 0 : columns) + down;
}

MasterStyle::MasterStyle(const ReachProblem& problem, Pose target, int jitter)
    : problem_(problem),
      map_(problem.map()),
      gravity_(problem.gravity()),
      target_(target),
      margin_(kMargin + jitter) {
  PoseSet counted;
  PoseSet fresh;
  fresh.insert(target);
  for (std::uint8_t moves = 0; !fresh.empty(); ++moves) {
    PoseRow poses = 0;
    for (int row = row_of(target); row >= 0; --row) {
      // Falling is free, so the poses straight above need no more moves.
      poses = (poses | fresh.rows[row]) & map_.open(row) & ~counted.rows[row];
      for_each_bit(poses, [&](int slot) { moves_[row][slot] = moves; });
      counted.rows[row] |= poses;
      fresh.rows[row] = (map_.unturned(poses) | poses << 1 | poses >> 1) & map_.open(row);
    }
  }
}

MasterStyle MasterStyle::greedy() const {
  MasterStyle style = *this;
  style.estimate_weight_ = 4;
  return style;
}

int MasterStyle::entry_cost(const EntryPlan& entry) const {
  if (direction(entry.lever) == 0) return entry.lever == Lever::neutral ? 0 : kPush;
  return problem_.is_charged(entry.state) ? kCharge : kPush;
}

int MasterStyle::frame_cost() const {
  return gravity_ <= kFastGravity ? kFastFrame : kSlowFrame;
}

int MasterStyle::narrowness_cost(int spare_frames) const {
  return kNarrow * std::max(0, margin_ - spare_frames);
}

/// The cost of a turn or shift, by how much later it could come with the same result.
int MasterStyle::move_cost(const sega::Falling& piece, Pose from, Pose to) const {
  if (!map_.fits(moved(from, 0, 1))) return narrowness_cost(sega::kLockDelay - 1 - piece.lock);
  int spare = gravity_ - 1 - piece.fall;
  for (int down = 1; spare < margin_; ++down, spare += gravity_) {
    if (!map_.fits(moved(from, 0, down))) spare = margin_;  // It lands, and can still move then.
    if (spare < margin_ && !map_.fits(moved(to, 0, down))) break;
  }
  return narrowness_cost(spare) + (gravity_ <= kFastGravity ? kInMidAir : 0);
}

/// The cost of leaving a lever position, by how soon staying would change the outcome.
int MasterStyle::release_cost(const SearchState& state) const {
  const Pose pose = state.piece.pose;
  const Lever lever = state.hand.input.lever;
  if (lever == Lever::down) {
    int rows = 0;
    while (rows < margin_ && map_.fits(moved(pose, 0, rows + 1))) ++rows;
    return narrowness_cost(rows);
  }
  if (direction(lever) == 0 || !map_.fits(moved(pose, direction(lever), 0))) return 0;
  const sega::Revision& rules = problem_.rules();
  return narrowness_cost(std::max(0, rules.das_delay - 1 - state.hand.charge(rules)));
}

int MasterStyle::step_cost(const SearchState& state, int quiet, PlanStep step) const {
  const bool moves_lever = step.lever != state.hand.input.lever;
  if (!moves_lever && !step.press) return 0;
  int cost = kHurry * (kCalmPace - quiet);
  Pose pose = state.piece.pose;
  if (step.press) {
    cost += kTurn + move_cost(state.piece, pose, turned(pose));
    pose = turned(pose);
  }
  if (!moves_lever) return cost;

  cost += kLeverMove + release_cost(state);
  if (const int side = direction(step.lever); side != 0) {
    cost += kPush;
    if (map_.fits(moved(pose, side, 0))) cost += move_cost(state.piece, pose, moved(pose, side, 0));
  }
  const bool needless_down =
      step.lever == Lever::down && gravity_ == 1 && map_.fits(moved(pose, 0, 1));
  const bool both_at_once = step.press && step.lever != Lever::neutral;
  return cost + (needless_down ? kInMidAir : 0) + (both_at_once ? kHurry * kCalmPace : 0);
}

// This errs high, which gives up the very best plan for a search that goes nearly straight.
int MasterStyle::estimate(const SearchState& state) const {
  const Pose pose = state.piece.pose;
  const int action = kCalmPace * frame_cost();
  const int rows = target_.y - pose.y;
  const int turns = turns_between(pose, target_);
  const int detour = moves_[row_of(pose)][slot_of(pose)] - turns - std::abs(target_.x - pose.x);
  const int halves = half_pushes(pose.x, state.hand.input.lever, target_) + detour;
  return estimate_weight_ * (rows * 2 * frame_cost() + turns * (kTurn + action) +
                             halves * (kPush / 2 + action) + detour * kPush / 4);
}

}  // namespace yokotame
