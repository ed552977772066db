#include "ai/wells/neediest.hpp"

#include "ai/sega/decision.hpp"
#include "ai/sega/habits.hpp"

namespace yokotame::wells {
namespace {

bool has_plan(const ControllerMemory& memory) {
  return !memory.planned().empty();
}

std::optional<std::size_t> highest_active(std::span<const sega::State> wells) {
  std::optional<std::size_t> highest;
  for (std::size_t well = 0; well < wells.size(); ++well) {
    if (wells[well].phase != sega::Phase::active) continue;
    if (!highest || wells[well].stack.board().height() > wells[*highest].stack.board().height())
      highest = well;
  }
  return highest;
}

}  // namespace

bool is_free(std::span<const ControllerMemory> memories) {
  return std::ranges::none_of(memories, has_plan);
}

Input neediest_input(const Agent& agent, Hand hand, std::span<const sega::State> wells,
                     std::span<ControllerMemory> memories) {
  const HandMemory on_lever = shared_hand(memories);
  const HandLimits limits = limits_of(hand, wells.front().revision);
  if (is_free(memories)) {
    const std::optional<std::size_t> well = highest_active(wells);
    if (!well) return resting_input(on_lever, limits);
    const sega::State& state = wells[*well];
    memories[*well].adopt(
        decide_placement(agent, observation_of(state, hand), ReachProblem(state, on_lever, hand)));
  }
  const auto served = std::ranges::find_if(memories, has_plan);
  // A slide in a well that it ignores can still freeze the human hand.
  return within_limits(on_lever, limits, served->planned().front());
}

}  // namespace yokotame::wells
