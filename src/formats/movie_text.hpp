#pragma once

#include <string>
#include <vector>

#include "game/guideline/field.hpp"
#include "yokotame/movie.hpp"
#include "yokotame/sega.hpp"

/// The parts of the movie format that the program uses on their own.
namespace yokotame {

inline constexpr int kMovieVersion = 1;
inline constexpr std::size_t kMaxMovieBytes = std::size_t{256} << 20;
inline constexpr std::int64_t kMaxMovieFrames = 10LL * 24 * 3600 * sega::kFramesPerSecond;
inline constexpr std::size_t kMaxQueueLength = 1'000'000;

/// One line of `inputs:`, such as "1 L AB".
std::string format_run(Run run);

/// The rows from the highest filled one down, a letter a cell.
std::vector<std::string> format_rows(const Stack& stack);
std::vector<std::string> format_rows(const guideline::Well& well);

/// A movie file with no inputs.
std::string format_position(const Setup& setup);

/// Throws FileError, also for a movie with inputs, which could mean its start or its end.
Setup load_position(const std::filesystem::path& path);

}  // namespace yokotame
