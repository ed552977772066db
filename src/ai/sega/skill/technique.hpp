#pragma once

#include <limits>

#include "yokotame/hand.hpp"

namespace yokotame::skill {

/// What a player of some skill knows, apart from what the hand can do.
struct Technique {
  int most_effort = std::numeric_limits<int>::max();  ///< Of a search.
  int charges_in_100 = 100;  ///< The pieces for which it thinks of charging.
};

constexpr Technique technique_of(Skill::Preset preset) {
  if (preset == Skill::Preset::beginner) return {1, 25};
  if (preset == Skill::Preset::regular) return {1, 85};
  return {};
}

/// Whether the seed can change a game of the same pieces.
constexpr bool has_luck(const Skill& skill) {
  return skill.jitter > 0 || skill.slips > 0 ||
         (skill.is_fallible() && technique_of(skill.preset).charges_in_100 < 100);
}

}  // namespace yokotame::skill
