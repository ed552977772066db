#pragma once

#include <array>

#include "yokotame/input.hpp"

namespace yokotame::app {

/// A row of the piano roll: one position of the lever, or one button.
enum class Lane : std::uint8_t { left, right, down, up, a, b, c };

inline constexpr int kLaneCount = 7;
inline constexpr std::array kLanes = {Lane::left, Lane::right, Lane::down, Lane::up,
                                      Lane::a,    Lane::b,     Lane::c};

constexpr bool is_button(Lane lane) {
  return lane >= Lane::a;
}

constexpr Lever lever_of(Lane lane) {
  return static_cast<Lever>(static_cast<int>(lane) + 1);
}

constexpr std::uint8_t button_of(Lane lane) {
  return 1U << (static_cast<int>(lane) - static_cast<int>(Lane::a));
}

constexpr bool lane_is_on(Input input, Lane lane) {
  if (is_button(lane)) return (input.buttons & button_of(lane)) != 0;
  return input.lever == lever_of(lane);
}

constexpr Input with_lane(Input input, Lane lane, bool on) {
  if (lane_is_on(input, lane) == on) return input;
  if (is_button(lane)) {
    input.buttons ^= button_of(lane);
  } else {
    input.lever = on ? lever_of(lane) : Lever::neutral;
  }
  return input;
}

}  // namespace yokotame::app
