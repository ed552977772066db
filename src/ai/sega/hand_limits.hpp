#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "game/sega/rules.hpp"
#include "yokotame/hand.hpp"

namespace yokotame {

/// A hand's limit, as numbers.
struct HandLimits {
  int min_hold;        ///< Frames that every lever position lasts.
  int press_gap;       ///< Frames from one press to the next.
  bool may_charge;     ///< Whether the lever may stay sideways for a second frame.
  bool slides_commit;  ///< Whether a frame of auto-repeat freezes the controls for the next.
};

inline constexpr HandLimits kTasLimits = {1, 1, true, false};
inline constexpr HandLimits kMashLimits = {1, 2, false, false};
inline constexpr HandLimits kHumanLimits = {5, 6, true, true};

/// The naive hand is a habit, so it has no limit.
constexpr HandLimits limits_of(Hand hand) {
  if (hand == Hand::human) return kHumanLimits;
  return hand == Hand::mash ? kMashLimits : kTasLimits;
}

/// What the limits need to know of the frames gone by. It is the same for every hand, so the hand
/// can change on any frame. A new value is the start of a game.
struct HandMemory {
  Input input;                                        ///< On the latest frame.
  std::uint8_t held = sega::kDasDelay;                ///< Stops at a full charge.
  std::uint8_t since_press = kHumanLimits.press_gap;  ///< Stops at the longest gap.
  bool sliding = false;  ///< Auto-repeat moved the piece on the latest frame.

  /// `held` for a next frame with this lever.
  constexpr int held_with(Lever lever) const {
    return lever == input.lever ? std::min(held + 1, sega::kDasDelay) : 1;
  }

  /// Notes a frame; `repeated` is Events::repeated.
  constexpr void record(Input played, bool repeated) {
    held = static_cast<std::uint8_t>(held_with(played.lever));
    since_press = static_cast<std::uint8_t>(
        is_press(input, played) ? 0 : std::min(since_press + 1, kHumanLimits.press_gap));
    input = played;
    sliding = repeated;
  }

  constexpr bool may_use(const HandLimits& limits, Lever lever) const {
    if (lever == input.lever) return limits.may_charge || direction(lever) == 0;
    return held >= limits.min_hold && !(limits.slides_commit && sliding);
  }

  constexpr bool may_press(const HandLimits& limits) const {
    return since_press + 1 >= limits.press_gap && !(limits.slides_commit && sliding);
  }

  bool operator==(const HandMemory&) const = default;
};

/// Why `hand` may not give `input` on the next frame, or nothing if it may.
std::optional<std::string_view> broken_limit(Hand hand, const HandMemory& memory, Input input);

}  // namespace yokotame
