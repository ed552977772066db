#pragma once

#include <cstdint>

namespace yokotame {

/// How the AI may work the controls. docs/planner.md gives each limit.
enum class Hand : std::uint8_t {
  tas,    ///< No limit.
  mash,   ///< Taps 30 times a second and never charges.
  human,  ///< Taps at most 6 times a second, so it must charge.
  naive,  ///< Not a limit but a habit: steers for a straight drop, and hopes.
};

}  // namespace yokotame
