#pragma once

#include <cstdint>

namespace yokotame {

enum class Lever : std::uint8_t { neutral, left, right, down, up };

inline constexpr std::uint8_t kButtonA = 1;
inline constexpr std::uint8_t kButtonB = 2;
inline constexpr std::uint8_t kButtonC = 4;

/// The controls during one frame. Nothing else changes a game.
struct Input {
  Lever lever = Lever::neutral;
  std::uint8_t buttons = 0;  ///< The kButton bits that are down.

  bool operator==(const Input&) const = default;
};

/// Columns that the lever asks for: -1, 0 or 1.
constexpr int direction(Lever lever) {
  return static_cast<int>(lever == Lever::right) - static_cast<int>(lever == Lever::left);
}

/// Whether the lever goes straight from one side to the other.
constexpr bool is_reversal(Lever before, Lever now) {
  return direction(before) * direction(now) < 0;
}

/// Whether a button is down `now` that was up on the frame `before`.
constexpr bool is_press(Input before, Input now) {
  return (now.buttons & ~before.buttons) != 0;
}

}  // namespace yokotame
