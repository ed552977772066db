#pragma once

#include <functional>
#include <span>
#include <vector>

#include "ai/sega/hand_limits.hpp"

/// From what a hand means to do to what it does: late, now and then wrong, and always within its
/// limit.
namespace yokotame::skill {

/// One change of input that the hand means to make: a press, or else a move of the lever.
struct Action {
  std::int64_t frame = 0;
  Lever lever = Lever::neutral;
  bool press = false;
  bool may_slip = false;  ///< Taps and presses do. Charges, releases and down do not.

  /// Whether it is meant to turn or shift the piece.
  bool is_move() const { return press || direction(lever) != 0; }

  bool operator==(const Action&) const = default;
};

using Actions = std::vector<Action>;

enum class Slip : std::uint8_t { none, missed, doubled };

/// How one action comes out.
struct Fault {
  int late = 0;
  Slip slip = Slip::none;
  int press_frames = 3;
};

/// The fault of each action of a list, by its index.
using Faults = std::function<Fault(int index)>;

/// Every action this late, and no slip.
inline Faults all_late(int frames) {
  return [frames](int /*index*/) { return Fault{frames}; };
}

/// The faults of a real game. They follow from its seed and the frames on which `actions` are
/// meant.
Faults faults_in_game(const Skill& skill, std::uint32_t seed, std::span<const Action> actions);

/// How far a hand has got with a list of actions. It does them in order, so one that is late can
/// hold up the next, but lateness does not add up.
struct Motor {
  int done = 0;
  int strays = 0;  ///< Changes of input that are left of a doubled tap or press.
  Lever stray_lever = Lever::neutral;  ///< Neutral for a press.
  int press_frames = 0;                ///< For which the button is yet to stay down.
  std::uint8_t button = kButtonC;      ///< The latest to be pressed.

  bool operator==(const Motor&) const = default;
};

/// A game with a hand at work on it, as it is or as it might be. It has no piece list, so after a
/// spawn its preview means nothing.
struct Trace {
  sega::State state;
  Motor motor{};

  /// Plays one frame. Its input is then state.input.
  sega::Events step(const HandLimits& limits, std::span<const Action> actions,
                    const Faults& faults);
  /// Plays on until `frame` has been played, or the game is over.
  void run_to(std::int64_t frame, const HandLimits& limits, std::span<const Action> actions,
              const Faults& faults);
  /// Where piece number `piece`, counted from 0, locks. It must be the next to lock, or the last.
  Pose outcome(std::int64_t piece, const HandLimits& limits, std::span<const Action> actions,
               const Faults& faults) const;

  void members(auto visit) { visit(state, motor); }
  bool operator==(const Trace&) const = default;
};

}  // namespace yokotame::skill
