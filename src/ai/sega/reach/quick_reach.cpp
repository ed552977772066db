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

/// When a hand acts.
struct Beat {
  int turn;  ///< Frames from one turn to the next.
  int tap;
  int late;  ///< Frames by which the first of each is put off.
};

/// A hand with jitter takes a frame more, as it cannot keep up the quickest beat.
Beat beat_of(const HandLimits& limits, int jitter) {
  const int slack = static_cast<int>(jitter > 0);
  return {limits.press_gap + slack, 2 * limits.min_hold + slack, jitter};
}

/// The lock count that a slide may leave behind, with time still left for every beat on the ground.
constexpr int kSlideLockCount = 6;

/// Where charged slides end. They join the beat there.
struct Slides {
  std::array<PoseRow, kPoseRows + 1> ends{};
  int tap_again = 0;  ///< The first frame on which the lever may go the same way again.
  int tap_back = 0;   ///< The same for the other way.
};

/// A piece that appears with the lever charged.
struct ChargedPiece {
  const CollisionMap& map;
  int gravity;
  const sega::Revision& rules;
  Lever lever;
  sega::Falling piece{sega::spawn_pose(map.piece())};
  int frames = 0;  ///< Since the spawn frame.

  void fall() {
    sega::Events events;
    sega::fall_and_lock(map, piece, lever, gravity, events);
  }

  /// Plays on until the piece is blocked, with or without a press on the first frame.
  void slide(bool press) {
    for (sega::Events events; !events.shift_blocked; press = false, ++frames) {
      sega::steer(map, rules, piece.pose, lever, rules.das_delay, press, events);
      fall();
    }
  }
};

void add_slide(const ChargedPiece& slid, int hold, Slides& slides) {
  const sega::Falling& piece = slid.piece;
  int row = row_of(piece.pose);
  const bool grounded = (slid.map.supported(row) & bit_of(piece.pose)) != 0;
  if (grounded && piece.lock > kSlideLockCount) return;
  if (!grounded && piece.fall > 0) ++row;  // It waits for the next row, where the beat is known.
  slides.ends[row] |= bit_of(piece.pose);
  slides.tap_again = std::max(slides.tap_again, row * slid.gravity + hold);
}

Slides slides_of(ChargedPiece charged, const HandLimits& limits, int hold, int jitter) {
  Slides slides;
  slides.tap_again = 1 + jitter + hold;
  charged.fall();
  ChargedPiece turning = charged;
  charged.slide(false);
  add_slide(charged, hold, slides);
  if (jitter > 0) {
    // A press that is late for the first frame comes where the slide ends, and may restart it.
    while (charged.frames < jitter) charged.slide(false);
    charged.slide(true);
    add_slide(charged, hold, slides);
  } else if (charged.gravity == 1 && charged.map.piece() != Piece::O) {
    // Only at top speed is the piece clear of the ceiling in time to turn before it slides.
    turning.slide(true);
    add_slide(turning, hold, slides);
  }
  if (!limits.may_reverse) slides.tap_back = slides.tap_again;
  return slides;
}

/// Walks grounded poses along the stack until the lock delay runs out. Those that step off an edge
/// go to `dropping`. The hand may have acted on the landing frame, so it first rests one beat.
ChargeRows walk_on_stack(const CollisionMap& map, const Beat& beat, int row, ChargeRows grounded,
                         ChargeRows& dropping) {
  const PoseRow open = map.open(row);
  const PoseRow floor = open & map.supported(row);
  ChargeRows tried;
  const auto act = [&](ChargeRows moved) {
    tried = tried | moved;
    grounded = grounded | (moved & floor);
  };
  int next_turn = beat.turn;
  int next_tap = beat.tap;
  while (std::min(next_turn, next_tap) <= sega::kLockDelay - kSlideLockCount) {
    if (next_turn <= next_tap) {
      act(map.turned(grounded));
      next_turn += beat.turn;
    } else {
      act(grounded << 1 | grounded >> 1);
      next_tap += beat.tap;
    }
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
ByCharge descend(const CollisionMap& map, const Beat& beat, int gravity, ChargeRows steered,
                 const Slides& left, const Slides& right) {
  ByCharge placements;
  ChargeRows dropping;  // Fell off the stack, so off the beat: left alone until it lands.
  int next_turn = gravity + beat.late;  // The ceiling blocks a turn in the first row.
  int next_tap = 1 + beat.late;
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
        next_turn += beat.turn;
      }
      if (frame == next_tap) {
        steered = steered | (tapped_aside(steered, frame, left, right) & open);
        next_tap += beat.tap;
      }
      landed = landed | (steered & supported);
      steered = steered & ~supported;
    }

    if (!landed.any()) continue;
    landed = walk_on_stack(map, beat, row, landed, dropping);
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

ByCharge quick_reach(const CollisionMap& map, Hand hand, int gravity, int revision,
                     const Skill& skill) {
  const Pose spawn = sega::spawn_pose(map.piece());
  if (!map.fits(spawn)) return {};
  if (hand == Hand::naive) return {straight_drops(map)};
  const PoseRow start = bit_of(spawn);
  const HandLimits limits = limits_of(hand, revision, skill.taps);
  const Beat beat = beat_of(hand == Hand::human ? limits : kMashLimits, skill.jitter);
  if (hand == Hand::mash) return descend(map, beat, gravity, {start, 0, 0}, {}, {});

  const int hold = (hand == Hand::human ? limits : kHumanLimits).min_hold;
  const auto slides_toward = [&](Lever lever) {
    return slides_of({map, gravity, sega::revision_of(revision), lever}, limits, hold,
                     skill.jitter);
  };
  // To call a charge off, the lever must be let go on the very first frame.
  const PoseRow called_off = skill.jitter == 0 ? start : 0;
  return descend(map, beat, gravity, {start, called_off, called_off}, slides_toward(Lever::left),
                 slides_toward(Lever::right));
}

}  // namespace yokotame
