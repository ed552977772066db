#pragma once

#include <array>

#include "yokotame/setup.hpp"

namespace yokotame {

/// What a ruleset has, so that flags, files and panels offer what applies without naming it.
struct Traits {
  bool hands = false;       ///< It is timed, so a hand limits the AI. Otherwise a pace slows it.
  bool switches = false;    ///< The cabinet's difficulty and randomizer apply.
  bool ranked = false;      ///< A person's games may enter the table of scores.
  bool spins = false;       ///< T-spins score.
  bool own_repeat = false;  ///< It repeats a held lever itself. Otherwise the window must.
};

constexpr Traits traits_of(Ruleset rules) {
  constexpr std::array<Traits, 2> kTraits = {{
      {.hands = true, .switches = true, .ranked = true, .own_repeat = true},
      {.spins = true},
  }};
  return kTraits[static_cast<int>(rules)];
}

}  // namespace yokotame
