#include "session/effects.hpp"

#include <bit>

namespace yokotame {

void Effects::record(const sega::State& state, const Events& events) {
  note(state.frames, state.input, events, events.lines > 0 ? state.stack.board().full_rows() : 0);
}

void Effects::record(const guideline::State& state, const Events& events) {
  const guideline::Lock& lock = state.latest;
  std::uint32_t rows = 0;
  for (int y = 0; y < kHeight && events.lines > 0; ++y) {
    if ((lock.cleared_rows & guideline::kFloorBit >> y) != 0) rows |= 1U << y;
  }
  note(state.frames, state.input, events, rows);
  if (events.lines > 0) clear.points = lock.points;
  if (events.locked && lock.points > 0) award = {state.frames, lock.clear};
}

void Effects::note(std::int64_t frame, Input input, const Events& events, std::uint32_t full_rows) {
  const auto shift_in = [](std::uint64_t& bits, bool now) { bits = bits << 1 | (now ? 1U : 0U); };
  shift_in(trail.left, input.lever == Lever::left);
  shift_in(trail.right, input.lever == Lever::right);
  shift_in(trail.down, input.lever == Lever::down);
  shift_in(trail.presses, is_press({.buttons = buttons}, input));
  shift_in(trail.obeyed,
           events.shifted || events.turned || (events.fell && input.lever == Lever::down));
  if ((trail.presses & 1U) != 0) pressed_buttons = input.buttons & ~buttons;
  buttons = input.buttons;

  if (events.level_up) level_frame = frame;
  if (events.lines == 0) return;
  if (events.lines == 4) ++tetrises;
  const auto top_row = kHeight - std::bit_width(full_rows);
  clear = {
      frame,           events.points, full_rows, events.lines, static_cast<std::uint8_t>(top_row),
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

}  // namespace yokotame
