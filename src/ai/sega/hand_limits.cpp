#include "ai/sega/hand_limits.hpp"

namespace yokotame {

std::optional<std::string_view> broken_limit(Hand hand, const HandMemory& memory, Input input,
                                             int revision) {
  const HandLimits limits = limits_of(hand, revision);
  const bool committed = limits.slides_commit && memory.sliding;
  if (!memory.may_use(limits, input.lever)) {
    if (input.lever == memory.input.lever) return "the lever stays sideways for a second frame";
    if (committed) return "the lever moves in the middle of a slide";
    return memory.held < limits.min_hold ? "the lever moves after fewer than 5 frames"
                                         : "the lever goes straight from one side to the other";
  }
  if (is_press(memory.input, input) && !memory.may_press(limits)) {
    if (committed) return "a button is pressed in the middle of a slide";
    return hand == Hand::mash ? "two presses are fewer than 2 frames apart"
                              : "two presses are fewer than 6 frames apart";
  }
  return std::nullopt;
}

}  // namespace yokotame
