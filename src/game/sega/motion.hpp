#pragma once

#include "game/sega/rules.hpp"

/// How the piece in play moves during one frame. The engine and the planner share this code;
/// `Map` is anything with `bool fits(Pose) const`.
namespace yokotame::sega {

/// Turns on a press, then shifts on a fresh or charged lever.
template <typename Map>
constexpr void steer(const Map& map, const Revision& revision, Pose& pose, Lever lever, int held,
                     bool press, Events& events) {
  if (press) {
    events.turned = map.fits(turned(pose));
    events.turn_blocked = !events.turned;
    if (events.turned) pose = turned(pose);
  }
  if (direction(lever) != 0 && is_shift_frame(held, revision)) {
    const Pose aside = moved(pose, direction(lever), 0);
    events.shifted = map.fits(aside);
    events.shift_blocked = !events.shifted;
    events.repeated = events.shifted && held > 1;
    if (events.shifted) pose = aside;
  }
}

/// Applies gravity, then the lock delay.
template <typename Map>
constexpr void fall_and_lock(const Map& map, Falling& piece, Lever lever, int frames_per_row,
                             Events& events) {
  const bool down = lever == Lever::down;
  const bool grounded_before = !map.fits(moved(piece.pose, 0, 1));
  bool grounded = grounded_before;
  if (grounded) {
    piece.fall = 0;
  } else if (++piece.fall >= frames_per_row || down) {
    piece = {moved(piece.pose, 0, 1), 0, 0};
    events.fell = true;
    grounded = !map.fits(moved(piece.pose, 0, 1));
  }
  if (!grounded) return;
  events.landed = ++piece.lock == 1;
  events.locked =
      piece.lock >= kLockDelay || (down && (grounded_before || disputed::kDownLocksOnContact));
}

}  // namespace yokotame::sega
