#pragma once

#include "game/guideline/scoring.hpp"
#include "game/names.hpp"

namespace yokotame {

template <>
inline constexpr auto kNames<guideline::Facing> =
    std::to_array<std::string_view>({"north", "east", "south", "west"});
template <>
inline constexpr auto kNames<guideline::Spin> =
    std::to_array<std::string_view>({"none", "mini", "full"});

/// Such as "mini T-spin single" or "tetris"; empty for a lock that scores nothing.
inline std::string name_of_clear(const guideline::Clear& clear) {
  constexpr std::array<std::string_view, 3> kSpins = {"", "mini T-spin", "T-spin"};
  constexpr std::array<std::string_view, 5> kLines = {"", "single", "double", "triple", "tetris"};
  std::string name(kSpins[static_cast<int>(clear.spin)]);
  return name.append(name.empty() || clear.lines == 0 ? "" : " ").append(kLines[clear.lines]);
}

}  // namespace yokotame
