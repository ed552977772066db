#pragma once

#include <string>
#include <vector>

#include "game/guideline/field.hpp"
#include "yokotame/movie.hpp"
#include "yokotame/sega.hpp"

/// The parts of the movie format that the program uses on their own.
namespace yokotame {

class LineReader;

inline constexpr std::string_view kMovieFormat = "yokotame-movie";
inline constexpr int kMovieVersion = 2;
inline constexpr std::size_t kMaxMovieBytes = std::size_t{256} << 20;
inline constexpr std::int64_t kMaxMovieFrames = 10LL * 24 * 3600 * sega::kFramesPerSecond;
inline constexpr std::size_t kMaxQueueLength = 1'000'000;

inline constexpr std::string_view kLeverLetters = "-LRDU";  ///< In the order of Lever.
inline constexpr std::string_view kButtonLetters = "ABC";   ///< From bit 0 up.

/// Reads a movie inside another file, from its first line up to the key `next_key` or the end.
/// It must have `inputs:`. Throws FileError.
Movie read_movie(LineReader& reader, std::string_view next_key);

/// Reads the value of `queue:`, whose letters may have commas or spaces between them.
std::vector<Piece> read_queue(const LineReader& reader, std::string_view letters);

/// Lines of input alone, as they stand after `inputs:`. Throws FileError.
std::vector<Run> parse_runs(std::string_view bytes, std::string_view name);

/// One line of `inputs:`, such as "1 L AB".
std::string format_run(Run run);

/// The rows from the highest filled one down, a letter a cell.
std::vector<std::string> format_rows(const Stack& stack);
std::vector<std::string> format_rows(const guideline::Well& well);

/// Where the movie of a game that was stopped early goes, so that it replaces no other: `path`
/// if nothing is there, and otherwise NAME.interrupted.movie beside it, numbered if need be.
std::filesystem::path interrupted_path(const std::filesystem::path& path);

/// A movie file with no inputs.
std::string format_position(const Setup& setup);

}  // namespace yokotame
