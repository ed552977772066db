#include "ai/sega/reach/quick_reach.hpp"

#include "ai/sega/hand_limits.hpp"
#include "game/sega/motion.hpp"

namespace yokotame {
namespace {

/// One row of poses for each charge, moved together.
struct ChargeRows {
  PoseRow neutral = 0;
  PoseRow left = 0;
  PoseRow right = 0;

  ChargeRows operator|(ChargeRows b) const {
    return {neutral | b.neutral, left | b.left, right | b.right};
  }
  ChargeRows operator&(PoseRow mask) const { return {neutral & mask, left & mask, right & mask}; }
  ChargeRows operator<<(int bits) const { return {neutral << bits, left << bits, right << bits}; }
  ChargeRows operator>>(int bits) const { return {neutral >> bits, left >> bits, right >> bits}; }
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
  int tap_back = 0;   ///< The same for the other way.
};

void add_slide(const CollisionMap& map, int gravity, const sega::Revision& rules, Lever lever,
               bool turn_first, Slides& slides) {
  sega::Falling piece{sega::spawn_pose(map.piece())};
  sega::Events events;
  sega::fall_and_lock(map, piece, lever, gravity, events);
  for (bool press = turn_first; !events.shift_blocked; press = false) {
    sega::steer(map, rules, piece.pose, lever, rules.das_delay, press, events);
    sega::fall_and_lock(map, piece, lever, gravity, events);
  }
  int row = row_of(piece.pose);
  const bool grounded = (map.supported(row) & bit_of(piece.pose)) != 0;
  if (grounded && piece.lock > kSlideLockCount) return;
  if (!grounded && piece.fall > 0) ++row;  // It waits for the next row, where the beat is known.
  slides.ends[row] |= bit_of(piece.pose);
  slides.tap_again = std::max(slides.tap_again, row * gravity + kHumanLimits.min_hold);
}

Slides slides_toward(const CollisionMap& map, int gravity, Hand hand, int revision, Lever lever) {
  const sega::Revision& rules = sega::revision_of(revision);
  Slides slides;
  slides.tap_again = 1 + kHumanLimits.min_hold;
  add_slide(map, gravity, rules, lever, false, slides);
  // Only at top speed is the piece clear of the ceiling in time to turn before it slides.
  if (gravity == 1 && map.piece() != Piece::O) add_slide(map, gravity, rules, lever, true, slides);
  if (!limits_of(hand, revision).may_reverse) slides.tap_back = slides.tap_again;
  return slides;
}

/// Walks grounded poses along the stack until the lock delay runs out. Those that step off an edge
/// go to `dropping`. The hand may have acted on the landing frame, so it first rests one beat.
template <Beat kBeat>
ChargeRows walk_on_stack(const CollisionMap& map, int row, ChargeRows grounded,
                         ChargeRows& dropping) {
  const PoseRow open = map.open(row);
  const PoseRow floor = open & map.supported(row);
  ChargeRows tried;
  const auto act = [&](ChargeRows moved) {
    tried = tried | moved;
    grounded = grounded | (moved & floor);
  };
#pragma GCC unroll 32
  for (int frame = 1; frame <= sega::kLockDelay - kSlideLockCount; ++frame) {
    if (frame % kBeat.turn == 0) act(map.turned(grounded));
    if (frame % kBeat.tap == 0) act(grounded << 1 | grounded >> 1);
  }
  dropping = dropping | (tried & (open & ~floor));
  return grounded;
}

/// Where a tap on `frame` leads. A hand that charged must first let go, or turn round.
inline ChargeRows tapped_aside(ChargeRows from, int frame, const Slides& left,
                               const Slides& right) {
  ChargeRows leftward = from >> 1;
  ChargeRows rightward = from << 1;
  if (frame < left.tap_again) leftward.left = 0;
  if (frame < right.tap_again) rightward.right = 0;
  if (frame < left.tap_back) rightward.left = 0;
  if (frame < right.tap_back) leftward.right = 0;
  return leftward | rightward;
}

/// Lets the piece fall row by row. Until it first lands, its row tells the frame.
template <Beat kBeat>
ByCharge descend(const CollisionMap& map, int gravity, ChargeRows steered, const Slides& left,
                 const Slides& right) {
  ByCharge placements;
  ChargeRows dropping;      // Fell off the stack, so off the beat: left alone until it lands.
  int next_turn = gravity;  // The ceiling blocks a turn in the first row.
  int next_tap = 1;
  for (int row = 0; row < kPoseRows; ++row) {
    const PoseRow open = map.open(row);
    const PoseRow supported = map.supported(row);
    steered = steered | ChargeRows{0, left.ends[row], right.ends[row]};
    ChargeRows landed = (steered | dropping) & supported;
    steered = steered & ~supported;
    dropping = dropping & ~supported;

    for (int frame = 0; (frame = std::min(next_turn, next_tap)) < (row + 1) * gravity;) {
      if (frame == next_turn) {
        steered = steered | (map.turned(steered) & open);
        next_turn += kBeat.turn;
      }
      if (frame == next_tap) {
        steered = steered | (tapped_aside(steered, frame, left, right) & open);
        next_tap += kBeat.tap;
      }
      landed = landed | (steered & supported);
      steered = steered & ~supported;
    }

    if (!landed.any()) continue;
    landed = walk_on_stack<kBeat>(map, row, landed, dropping);
    placements[0].rows[row] = landed.neutral;
    placements[1].rows[row] = landed.left;
    placements[2].rows[row] = landed.right;
  }
  return placements;
}

PoseSet straight_drops(const CollisionMap& map) {
  PoseSet drops;
  // The turns that the ceiling blocks in the first row start from the second.
  PoseRow falling = map.open(0);
  const PoseRow lane = (PoseRow{1} << kLaneBits) - 1;
  for (int row = 0; row < kPoseRows; ++row) {
    drops.rows[row] = falling & map.supported(row);
    falling &= ~map.supported(row);
    if (row == 0) falling |= map.open(1) & ~lane;
  }
  return drops;
}

}  // namespace

ByCharge quick_reach(const CollisionMap& map, Hand hand, int gravity, int revision) {
  const Pose spawn = sega::spawn_pose(map.piece());
  if (!map.fits(spawn)) return {};
  if (hand == Hand::naive) return {straight_drops(map)};
  const PoseRow start = bit_of(spawn);
  if (hand == Hand::mash) return descend<kMashBeat>(map, gravity, {start, 0, 0}, {}, {});

  const Slides left = slides_toward(map, gravity, hand, revision, Lever::left);
  const Slides right = slides_toward(map, gravity, hand, revision, Lever::right);
  return hand == Hand::human ? descend<kHumanBeat>(map, gravity, {start, start, start}, left, right)
                             : descend<kMashBeat>(map, gravity, {start, start, start}, left, right);
}

}  // namespace yokotame
