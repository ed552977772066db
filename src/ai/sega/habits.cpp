#include "ai/sega/habits.hpp"

namespace yokotame {

Input resting_input(const HandMemory& memory, const HandLimits& limits) {
  return within_limits(memory, limits, {});
}

std::vector<Input> naive_inputs(const ReachProblem& problem, Pose target) {
  std::vector<Input> inputs;
  SearchState state = problem.entries().front().state;
  for (bool locked = false; !locked;) {
    const Pose pose = state.piece.pose;
    const bool must_turn = pose.turn != target.turn;
    Lever lever = must_turn ? Lever::neutral : Lever::down;
    if (pose.x != target.x) lever = target.x < pose.x ? Lever::left : Lever::right;
    const bool may_press = state.hand.since_press + 1 >= kHumanLimits.press_gap;
    inputs.push_back(state.input(lever, must_turn && may_press));
    locked = problem.play(state, inputs.back()).locked;
  }
  return inputs;
}

Input within_limits(const HandMemory& memory, const HandLimits& limits, Input intended) {
  if (!limits.may_reverse && is_reversal(memory.input.lever, intended.lever)) {
    intended.lever = Lever::neutral;
  }
  const Lever unchanged =
      memory.may_use(limits, memory.input.lever) ? memory.input.lever : Lever::neutral;
  if (!memory.may_use(limits, intended.lever)) intended.lever = unchanged;
  if (!memory.may_press(limits)) intended.buttons &= memory.input.buttons;
  return intended;
}

}  // namespace yokotame
