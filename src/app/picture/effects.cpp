#include "app/picture/effects.hpp"

#include <bit>

namespace yokotame::app {

void Effects::record(const sega::State& state, const sega::Events& events) {
  const auto shift_in = [](std::uint64_t& bits, bool now) { bits = bits << 1 | (now ? 1U : 0U); };
  shift_in(trail.left, state.input.lever == Lever::left);
  shift_in(trail.right, state.input.lever == Lever::right);
  shift_in(trail.down, state.input.lever == Lever::down);
  shift_in(trail.presses, is_press({.buttons = buttons}, state.input));
  if ((trail.presses & 1U) != 0) pressed_buttons = state.input.buttons & ~buttons;
  buttons = state.input.buttons;

  if (events.level_up) level_frame = state.frames;
  if (events.lines == 0) return;
  if (events.lines == 4) ++tetrises;
  const auto top_row = kHeight - std::bit_width(state.stack.board().full_rows());
  clear = {state.frames, events.points, events.lines, static_cast<std::uint8_t>(top_row),
           events.all_clear};
}

int Effects::inputs_a_second() const {
  constexpr std::uint64_t kLastSecond = (std::uint64_t{1} << sega::kFramesPerSecond) - 1;
  const auto pushes = [](std::uint64_t held) {
    return std::popcount(held & ~(held >> 1) & kLastSecond);
  };
  return pushes(trail.left) + pushes(trail.right) + pushes(trail.down) +
         std::popcount(trail.presses & kLastSecond);
}

}  // namespace yokotame::app
