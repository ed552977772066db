#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "ai/player_config.hpp"
#include "yokotame/movie.hpp"

namespace yokotame {

/// When the window plays its tour.
enum class TourStart : std::uint8_t { never, if_unseen, always };

/// The game that a session begins with.
struct Launch {
  Setup setup;
  std::vector<PlayerConfig> players{PlayerConfig{}};  ///< One for each seat.
  std::optional<Movie> movie{};                       ///< Played back in place of a new game.
  bool paused = false;
  std::int64_t frame = 0;                ///< Where the cursor starts, if the movie is that long.
  std::filesystem::path movie_file{};    ///< Where `movie` was read from, if from a file.
  std::filesystem::path file_to_open{};  ///< One that only the window reads, such as a saved state.
  TourStart tour = TourStart::never;
  std::string language{};  ///< A code, for this run only. If it is empty, the settings decide.
};

}  // namespace yokotame
