#include "ai/sega/reach/lever_states.hpp"

#include <algorithm>
#include <cassert>

namespace yokotame {

LeverStates::LeverStates(Hand hand, Repertoire repertoire, int revision)
    : limits_(limits_of(hand, revision)),
      repertoire_(repertoire),
      rules_(sega::revision_of(revision)),
      least_charge_(repertoire.charges && limits_.may_reverse ? rules_.held_after_reversal : 1),
      // Without a charge, a push need never outlast a tap and a rest.
      most_charge_(repertoire.charges ? rules_.das_delay : 2 * limits_.min_hold - 1),
      press_frames_(repertoire.times_presses ? limits_.press_gap : 1) {
  steps_.resize(of({{repertoire.drops ? Lever::down : Lever::neutral}}) + 1);
  const auto add = [&](HandMemory memory) {
    for (memory.since_press = 0; memory.since_press < press_frames_; ++memory.since_press) {
      if (steps_[of(memory)].empty()) steps_[of(memory)] = steps_from(memory);
    }
  };
  for (const Lever lever : kLevers) {
    if (lever == Lever::down && !repertoire.drops) continue;
    for (int held = 1; held <= rules_.das_delay; ++held) {
      add({{lever}, static_cast<std::uint8_t>(held)});
    }
    if (direction(lever) != 0) add({.input = {lever}, .held = 1, .reversed = true});
  }
  assert(std::ranges::none_of(steps_, &std::vector<Step>::empty));
}

std::vector<LeverStates::Step> LeverStates::steps_from(const HandMemory& memory) const {
  std::vector<Step> steps;
  for (const Lever lever : kLevers) {
    const int charge = memory.charge_with(lever, rules_);
    const bool sideways = direction(lever) != 0;
    const bool left_out =
        sideways ? charge > most_charge_ : lever == Lever::down && !repertoire_.drops;
    if (left_out || !memory.may_use(limits_, lever)) continue;
    const auto state_after = [&](std::uint8_t buttons) {
      HandMemory next = memory;
      next.record({lever, buttons}, false);
      return of(next);
    };
    steps.push_back({lever, sideways && sega::is_shift_frame(charge, rules_), state_after(0),
                     memory.since_press + 1 >= press_frames_ ? state_after(kButtonA) : kNone});
  }
  return steps;
}

/// A machine with no state for a reversal meets one only when it takes over from another hand. It
/// takes that for a plain push until the lever is free, so that it still keeps the limit.
int LeverStates::side_state(const HandMemory& memory) const {
  const bool as_plain_push = least_charge_ == 1 && memory.held <= limits_.min_hold;
  const int charge = as_plain_push ? memory.held : memory.charge(rules_);
  return std::min(charge, most_charge_) - least_charge_;
}

// The order is left, right, neutral, down; within each by time held, then by time since a press.
int LeverStates::of(const HandMemory& memory) const {
  const Lever lever = memory.input.lever;
  const int side_states = most_charge_ - least_charge_ + 1;
  int place = 0;
  if (direction(lever) != 0) {
    place = (lever == Lever::left ? 0 : side_states) + side_state(memory);
  } else {
    // Down differs from neutral only to a hand that must keep it there.
    const bool apart = lever == Lever::down && limits_.min_hold > 1;
    place = 2 * side_states + (apart ? limits_.min_hold : 0) +
            std::min<int>(memory.held, limits_.min_hold) - 1;
  }
  assert(place >= 0);
  return place * press_frames_ + std::min<int>(memory.since_press, press_frames_ - 1);
}

}  // namespace yokotame
