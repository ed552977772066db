#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "platform/system.hpp"
#include "yokotame/setup.hpp"

namespace yokotame {

inline constexpr int kGameIndexVersion = 1;

/// How a movie stands on its last frame, and the size and date that its file had then.
struct GameSummary {
  std::int64_t bytes = 0;
  Date modified = 0;
  Ruleset rules = Ruleset::sega;
  std::int64_t frames = 0;
  std::int64_t pieces = 0;
  std::int64_t score = 0;
  std::int64_t lines = 0;
  int level = 0;

  bool operator==(const GameSummary&) const = default;
};

/// By the name of the movie's file. It only saves playing them all again.
using GameIndex = std::map<std::string, GameSummary>;

/// Messages call the file `name`. Throws FileError.
GameIndex parse_game_index(std::string_view bytes, std::string_view name);
std::string format_game_index(const GameIndex& index);

}  // namespace yokotame
