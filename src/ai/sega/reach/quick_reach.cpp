#include "ai/sega/reach/quick_reach.hpp"

#include "ai/sega/hand_limits.hpp"
#include "game/sega/motion.hpp"

namespace yokotame {
namespace quick {
namespace {

/// One row of poses for each charge, moved together.
struct Trio {
  PoseRow neutral = 0;
  PoseRow left = 0;
  PoseRow right = 0;

  Trio operator|(Trio b) const { return {neutral | b.neutral, left | b.left, right | b.right}; }
  Trio operator&(PoseRow mask) const { return {neutral & mask, left & mask, right & mask}; }
  Trio operator<<(int bits) const { return {neutral << bits, left << bits, right << bits}; }
  Trio operator>>(int bits) const { return {neutral >> bits, left >> bits, right >> bits}; }
  bool any() const { return (neutral | left | right) != 0; }
};

/// Frames from one turn, or one tap, to the next.
struct Beat {
  int turn;
  int tap;
};

constexpr Beat kHumanBeat = {kHumanLimits.press_gap, 2 * kHumanLimits.min_hold};
constexpr Beat kMashBeat = {kMashLimits.press_gap, 2 * kMashLimits.min_hold};

/// The lock count that a slide may leave behind, with time still left for every beat on the ground.
constexpr int kSlideLockCount = 6;

/// Where charged slides end. They join the beat there.
struct Slides {
  std::array<PoseRow, kPoseRows + 1> ends{};
  int tap_again = 0;  ///< The first frame on which the lever may go the same way again.
};

void add_slide(const CollisionMap& space, int gravity, Lever lever, bool turn_first,
               Slides& slides) {
  sega::Falling piece{sega::spawn_pose(space.piece())};
  sega::Events events;
  sega::fall_and_lock(space, piece, lever, gravity, events);
  for (bool press = turn_first; !events.shift_blocked; press = false) {
    sega::steer(space, piece.pose, lever, sega::kDasDelay, press, events);
    sega::fall_and_lock(space, piece, lever, gravity, events);
  }
  int row = row_of(piece.pose);
  const bool grounded = (space.supported(row) & bit_of(piece.pose)) != 0;
  if (grounded && piece.lock > kSlideLockCount) return;
  if (!grounded && piece.fall > 0) ++row;  // It waits for the next row, where the beat is known.
  slides.ends[row] |= bit_of(piece.pose);
  slides.tap_again = std::max(slides.tap_again, row * gravity + kHumanLimits.min_hold);
}

Slides slides_toward(const CollisionMap& space, int gravity, Lever lever) {
  Slides slides;
  slides.tap_again = 1 + kHumanLimits.min_hold;
  add_slide(space, gravity, lever, false, slides);
  // Only at top speed is the piece clear of the ceiling in time to turn before it slides.
  if (gravity == 1 && space.piece() != Piece::O) add_slide(space, gravity, lever, true, slides);
  return slides;
}

/// Walks grounded poses along the stack until the lock delay runs out. Those that step off an edge
/// go to `dropping`. The hand may have acted on the landing frame, so it first rests one beat.
template <Beat kBeat>
Trio walk(const CollisionMap& space, int row, Trio grounded, Trio& dropping) {
  const PoseRow open = space.open(row);
  const PoseRow floor = open & space.supported(row);
  Trio tried;
  const auto act = [&](Trio moved) {
    tried = tried | moved;
    grounded = grounded | (moved & floor);
  };
#pragma GCC unroll 32
  for (int frame = 1; frame <= sega::kLockDelay - kSlideLockCount; ++frame) {
    if (frame % kBeat.turn == 0) act(space.turned(grounded));
    if (frame % kBeat.tap == 0) act(grounded << 1 | grounded >> 1);
  }
  dropping = dropping | (tried & (open & ~floor));
  return grounded;
}

/// Lets the piece fall row by row. Until it first lands, its row tells the frame.
template <Beat kBeat>
ByCharge descend(const CollisionMap& space, int gravity, Trio steered, const Slides& left,
                 const Slides& right) {
  ByCharge placements;
  Trio dropping;            // Fell off the stack, so off the beat: left alone until it lands.
  int next_turn = gravity;  // The ceiling blocks a turn in the first row.
  int next_tap = 1;
  for (int row = 0; row < kPoseRows; ++row) {
    const PoseRow open = space.open(row);
    const PoseRow supported = space.supported(row);
    steered = steered | Trio{0, left.ends[row], right.ends[row]};
    Trio landed = (steered | dropping) & supported;
    steered = steered & ~supported;
    dropping = dropping & ~supported;

    for (int frame = 0; (frame = std::min(next_turn, next_tap)) < (row + 1) * gravity;) {
      if (frame == next_turn) {
        steered = steered | (space.turned(steered) & open);
        next_turn += kBeat.turn;
      }
      if (frame == next_tap) {
        Trio leftward = steered >> 1;
        Trio rightward = steered << 1;
        if (frame < left.tap_again) leftward.left = 0;
        if (frame < right.tap_again) rightward.right = 0;
        steered = steered | ((leftward | rightward) & open);
        next_tap += kBeat.tap;
      }
      landed = landed | (steered & supported);
      steered = steered & ~supported;
    }

    if (!landed.any()) continue;
    landed = walk<kBeat>(space, row, landed, dropping);
    placements[0].rows[row] = landed.neutral;
    placements[1].rows[row] = landed.left;
    placements[2].rows[row] = landed.right;
  }
  return placements;
}

PoseSet straight_drops(const CollisionMap& space) {
  PoseSet drops;
  // The turns that the ceiling blocks in the first row start from the second.
  PoseRow falling = space.open(0);
  const PoseRow lane = (PoseRow{1} << kLaneBits) - 1;
  for (int row = 0; row < kPoseRows; ++row) {
    drops.rows[row] = falling & space.supported(row);
    falling &= ~space.supported(row);
    if (row == 0) falling |= space.open(1) & ~lane;
  }
  return drops;
}

}  // namespace
}  // namespace quick

ByCharge quick_reach(const CollisionMap& space, Hand hand, int gravity) {
  using namespace quick;
  const Pose spawn = sega::spawn_pose(space.piece());
  if (!space.fits(spawn)) return {};
  if (hand == Hand::naive) return {straight_drops(space)};
  const PoseRow start = bit_of(spawn);
  if (hand == Hand::mash) return descend<kMashBeat>(space, gravity, {start, 0, 0}, {}, {});

  const Slides left = slides_toward(space, gravity, Lever::left);
  const Slides right = slides_toward(space, gravity, Lever::right);
  return hand == Hand::human
             ? descend<kHumanBeat>(space, gravity, {start, start, start}, left, right)
             : descend<kMashBeat>(space, gravity, {start, start, start}, left, right);
}

}  // namespace yokotame
