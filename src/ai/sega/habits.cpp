#include "ai/sega/habits.hpp"

#include "game/random.hpp"

namespace yokotame {

Input resting_input(const HandMemory& memory, const HandLimits& limits) {
  return within_limits(memory, limits, {});
}

std::vector<Input> naive_inputs(const Start& start, Pose target) {
  std::vector<Input> inputs;
  SearchState state = start.entries().front().state;
  for (bool locked = false; !locked;) {
    const Pose pose = state.piece.pose;
    const bool must_turn = pose.turn != target.turn;
    Lever lever = must_turn ? Lever::neutral : Lever::down;
    if (pose.x != target.x) lever = target.x < pose.x ? Lever::left : Lever::right;
    const bool may_press = state.hand.since_press + 1 >= kHumanLimits.press_gap;
    inputs.push_back(state.input(lever, must_turn && may_press));
    locked = start.play(state, inputs.back()).locked;
  }
  return inputs;
}

Input late_input(const HandMemory& memory, const HandLimits& limits, Input intended) {
  const Lever lever =
      memory.may_use(limits, memory.input.lever) ? memory.input.lever : Lever::neutral;
  return {lever, static_cast<std::uint8_t>(intended.buttons & memory.input.buttons)};
}

Input within_limits(const HandMemory& memory, const HandLimits& limits, Input intended) {
  if (!limits.may_reverse && is_reversal(memory.input.lever, intended.lever)) {
    intended.lever = Lever::neutral;
  }
  const Input unchanged = late_input(memory, limits, intended);
  return {memory.may_use(limits, intended.lever) ? intended.lever : unchanged.lever,
          memory.may_press(limits) ? intended.buttons : unchanged.buttons};
}

Pose rehearse(const Start& start, std::span<const Input> inputs, int jitter, int trial) {
  const HandLimits& limits = start.limits();
  SearchState state = start.entries().front().state;
  Random random(trial);
  bool locked = false;
  const auto play = [&](Input input) {
    locked = locked || start.play(state, within_limits(state.hand, limits, input)).locked;
  };
  for (const Input intended : inputs) {
    const Input late = late_input(state.hand, limits, intended);
    for (int delay = late == intended ? 0 : random.below(jitter + 1); delay > 0; --delay)
      play(late);
    play(intended);
  }
  while (!locked) play({});
  return state.piece.pose;
}

}  // namespace yokotame
