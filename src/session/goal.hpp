#pragma once

#include <cstdint>

#include "game/any_game.hpp"

namespace yokotame {

/// What a run stops at.
struct Goal {
  enum class Kind : std::uint8_t {
    frame,       ///< The cursor is at `number`.
    spawn,       ///< A piece appears.
    lock,        ///< A piece locks.
    clear,       ///< A lock fills at least `number` rows.
    level,       ///< The level rises, to at least `number`.
    correction,  ///< A piece is turned or shifted after landing.
    top_out,
  };

  Kind kind = Kind::frame;
  std::int64_t number = 0;

  /// Whether the frame that gave `events` and left `state` is the one. A top-out ends every run.
  constexpr bool met(const Status& state, const Events& events) const {
    if (events.topped_out) return kind != Kind::frame;
    switch (kind) {
      case Kind::frame:
        return state.frames >= number;
      case Kind::spawn:
        return events.spawned;
      case Kind::lock:
        return events.locked;
      case Kind::clear:
        return events.lines > 0 && events.lines >= number;
      case Kind::level:
        return events.level_up && state.level >= number;
      case Kind::correction:
        return events.was_grounded && (events.turned || events.shifted);
      case Kind::top_out:
        break;
    }
    return false;
  }
};

}  // namespace yokotame
