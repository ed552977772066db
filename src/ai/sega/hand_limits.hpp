#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "game/sega/rules.hpp"
#include "yokotame/hand.hpp"

namespace yokotame {

/// A hand's limit, as numbers.
struct HandLimits {
  int min_hold;             ///< Frames that every lever position lasts.
  int press_gap;            ///< Frames from one press to the next.
  bool may_charge;          ///< Whether the lever may stay sideways for a second frame.
  bool slides_commit;       ///< Whether a frame of auto-repeat freezes the controls for the next.
  bool may_reverse = true;  ///< Whether the lever may go straight from one side to the other.
};

inline constexpr HandLimits kTasLimits = {1, 1, true, false};
inline constexpr HandLimits kMashLimits = {1, 2, false, false};

/// The human hand at this many taps a second.
constexpr HandLimits human_limits(int taps) {
  return {(30 + taps - 1) / taps, (36 + taps - 1) / taps, true, true};
}

inline constexpr HandLimits kHumanLimits = human_limits(kUsualTaps);
inline constexpr HandLimits kSlowestLimits = human_limits(kFewestTaps);

/// The naive hand is a habit, so it has no limit.
constexpr HandLimits limits_of(Hand hand, int revision, int taps = kUsualTaps) {
  if (hand != Hand::human) return hand == Hand::mash ? kMashLimits : kTasLimits;
  HandLimits limits = human_limits(taps);
  limits.may_reverse = sega::revision_of(revision).human_may_reverse;
  return limits;
}

/// What the limits need to know of the frames gone by. It is the same for every hand and revision,
/// so the hand can change on any frame. A new value is the start of a game.
struct HandMemory {
  /// By now any push is fully charged, even one that began with a reversal.
  static constexpr int kLongestHold = sega::kRevisions.back().das_delay + 1;

  Input input;                       ///< On the latest frame.
  std::uint8_t held = kLongestHold;  ///< Frames that the lever has been there, up to kLongestHold.
  std::uint8_t since_press = kSlowestLimits.press_gap;  ///< Stops at the longest gap.
  bool sliding = false;   ///< Auto-repeat moved the piece on the latest frame.
  bool reversed = false;  ///< The lever came straight from the other side, and `held` is counting.

  /// The memory of a hand that played the game so far.
  static constexpr HandMemory of(const sega::State& state) {
    if (state.frames == 0) return {};
    const int late = state.reversed ? 1 - sega::revision_of(state.revision).held_after_reversal : 0;
    const int held = std::min(state.held + late, kLongestHold);
    return {state.input, static_cast<std::uint8_t>(held),
            std::min<std::uint8_t>(state.since_press, kSlowestLimits.press_gap), state.repeated,
            state.reversed && held < kLongestHold};
  }

  /// The engine's State::held, up to a full charge.
  constexpr int charge(const sega::Revision& revision) const {
    return std::min(held - 1 + (reversed ? revision.held_after_reversal : 1), revision.das_delay);
  }

  /// The same after a next frame with this lever.
  constexpr int charge_with(Lever lever, const sega::Revision& revision) const {
    if (lever == input.lever) return std::min(charge(revision) + 1, revision.das_delay);
    return is_reversal(input.lever, lever) ? revision.held_after_reversal : 1;
  }

  /// Notes a frame; `repeated` is Events::repeated.
  constexpr void record(Input played, bool repeated) {
    const bool stays = played.lever == input.lever;
    held = static_cast<std::uint8_t>(stays ? std::min(held + 1, kLongestHold) : 1);
    reversed = stays ? reversed && held < kLongestHold : is_reversal(input.lever, played.lever);
    since_press = static_cast<std::uint8_t>(
        is_press(input, played) ? 0 : std::min(since_press + 1, kSlowestLimits.press_gap));
    input = played;
    sliding = repeated;
  }

  constexpr bool may_use(const HandLimits& limits, Lever lever) const {
    if (lever == input.lever) return limits.may_charge || direction(lever) == 0;
    if (!limits.may_reverse && is_reversal(input.lever, lever)) return false;
    return held >= limits.min_hold && !(limits.slides_commit && sliding);
  }

  constexpr bool may_press(const HandLimits& limits) const {
    return since_press + 1 >= limits.press_gap && !(limits.slides_commit && sliding);
  }

  bool operator==(const HandMemory&) const = default;
};

/// Throws std::invalid_argument for a dial that is out of range.
void check_skill(const Skill& skill);

/// Why `hand` may not give `input` on the next frame, or nothing if it may.
std::optional<std::string> broken_limit(Hand hand, const HandMemory& memory, Input input,
                                        int revision, int taps = kUsualTaps);

}  // namespace yokotame
