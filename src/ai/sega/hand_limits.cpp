#include "ai/sega/hand_limits.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "formats/text.hpp"

namespace yokotame {

void check_skill(const Skill& skill) {
  const auto check = [](std::string_view dial, int value, int least, int most) {
    if (value < least || value > most)
      throw std::invalid_argument(must_be(dial, number_range(least, most), std::to_string(value)));
  };
  check("taps", skill.taps, kFewestTaps, kMostTaps);
  check("reaction", skill.reaction, 0, kMaxReaction);
  check("jitter", skill.jitter, 0, kMaxJitter);
  check("slips", skill.slips, 0, kAlwaysSlips);
}

std::optional<std::string> broken_limit(Hand hand, const HandMemory& memory, Input input,
                                        int revision, int taps) {
  const HandLimits limits = limits_of(hand, revision, taps);
  const bool committed = limits.slides_commit && memory.sliding;
  if (!memory.may_use(limits, input.lever)) {
    if (input.lever == memory.input.lever) return "the lever stays sideways for a second frame";
    if (committed) return "the lever moves in the middle of a slide";
    if (memory.held >= limits.min_hold) return "the lever goes straight from one side to the other";
    return fmt::format("the lever moves after fewer than {} frames", limits.min_hold);
  }
  if (is_press(memory.input, input) && !memory.may_press(limits)) {
    if (committed) return "a button is pressed in the middle of a slide";
    return fmt::format("two presses are fewer than {} frames apart", limits.press_gap);
  }
  return std::nullopt;
}

}  // namespace yokotame
