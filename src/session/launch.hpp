#pragma once

#include <optional>
#include <vector>

#include "ai/player_config.hpp"
#include "yokotame/movie.hpp"

namespace yokotame {

/// The game that a session begins with.
struct Launch {
  Setup setup;
  std::vector<PlayerConfig> players{PlayerConfig{}};  ///< One for each lever.
  std::optional<Movie> movie{};                       ///< Played back in place of a new game.
  bool paused = false;
  std::int64_t frame = 0;  ///< Where the cursor starts, if the movie is that long.
};

}  // namespace yokotame
