#include "ai/sega/reach/lever_states.hpp"

namespace yokotame {

LeverStates::LeverStates(Hand hand, Repertoire repertoire)
    : limits_(limits_of(hand)),
      repertoire_(repertoire),
      // Without a charge, a push need never outlast a tap and a rest.
      side_frames_(repertoire.charges ? sega::kDasDelay : 2 * limits_.min_hold - 1),
      press_frames_(repertoire.times_presses ? limits_.press_gap : 1) {
  steps_.resize(of({{repertoire.drops ? Lever::down : Lever::neutral}}) + 1);
  for (const Lever lever : kLevers) {
    if (lever == Lever::down && !repertoire.drops) continue;
    for (std::uint8_t held = 1; held <= sega::kDasDelay; ++held) {
      for (int since_press = 0; since_press < press_frames_; ++since_press) {
        const HandMemory memory = {{lever}, held, static_cast<std::uint8_t>(since_press)};
        if (steps_[of(memory)].empty()) steps_[of(memory)] = steps_from(memory);
      }
    }
  }
}

std::vector<LeverStates::Step> LeverStates::steps_from(const HandMemory& memory) const {
  std::vector<Step> steps;
  for (const Lever lever : kLevers) {
    const int held = memory.held_with(lever);
    const bool sideways = direction(lever) != 0;
    const bool left_out =
        sideways ? held > side_frames_ : lever == Lever::down && !repertoire_.drops;
    if (left_out || !memory.may_use(limits_, lever)) continue;
    const auto grip_after = [&](std::uint8_t buttons) {
      HandMemory next = memory;
      next.record({lever, buttons}, false);
      return of(next);
    };
    steps.push_back({lever, sideways && (held == 1 || held == sega::kDasDelay), grip_after(0),
                     memory.since_press + 1 >= press_frames_ ? grip_after(kButtonA) : kNone});
  }
  return steps;
}

int LeverStates::of(const HandMemory& memory) const {
  const Lever lever = memory.input.lever;
  int place = 0;
  if (direction(lever) != 0) {
    place = (lever == Lever::left ? 0 : side_frames_) + std::min<int>(memory.held, side_frames_);
  } else {
    // Down differs from neutral only to a hand that must keep it there.
    const bool apart = lever == Lever::down && limits_.min_hold > 1;
    place = 2 * side_frames_ + (apart ? limits_.min_hold : 0) +
            std::min<int>(memory.held, limits_.min_hold);
  }
  return (place - 1) * press_frames_ + std::min<int>(memory.since_press, press_frames_ - 1);
}

}  // namespace yokotame
