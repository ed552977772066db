#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "yokotame/input.hpp"
#include "yokotame/setup.hpp"

namespace yokotame {

/// A file that cannot be read or written. what() names the file, the line if any, and the cause.
class FileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One input, kept for some frames.
struct Run {
  std::int64_t frames = 0;
  Input input;

  bool operator==(const Run&) const = default;
};

/// A frame that someone has marked.
struct Marker {
  std::int64_t frame = 0;
  std::string note{};  ///< One line of UTF-8.

  void members(auto visit) { visit(frame, note); }
  bool operator==(const Marker&) const = default;
};

/// A comment of a movie file, with the line that it belongs to.
struct Comment {
  std::string key{};  ///< That line's key, or empty for a line of input.
  /// Which such line: the frames before an input, a marker's frame, or a row's number from 0.
  std::int64_t at = 0;
  bool beside = false;  ///< At the end of that line, and not above it.
  std::string text{};   ///< As written, with its `#`. It may have several lines.

  void members(auto visit) { visit(key, at, beside, text); }
  bool operator==(const Comment&) const = default;
};

/// What people have added to a movie. None of it changes the game.
struct MovieNotes {
  std::vector<Marker> markers{};
  std::string author{};
  std::int64_t rerecords = 0;  ///< How often recorded frames were replaced.
  std::vector<Comment> comments{};

  void members(auto visit) { visit(markers, author, rerecords, comments); }
  bool operator==(const MovieNotes&) const = default;
};

/// How a game began, and the controls on each of its frames.
struct Movie {
  Setup setup;
  std::vector<Run> runs{};
  MovieNotes notes{};

  /// Adds one frame.
  void append(Input input);
  std::int64_t frames() const;

  /// Whether they are the same game. The notes do not count.
  bool operator==(const Movie& other) const { return setup == other.setup && runs == other.runs; }

  void members(auto visit) { visit(setup, runs, notes); }
};

/// Reads the bytes of a movie or position file; messages call it `name`. Throws FileError.
Movie parse_movie(std::string_view bytes, std::string_view name);
/// Writes the latest version of the format.
std::string format_movie(const Movie& movie);

/// Throws FileError.
Movie load_movie(const std::filesystem::path& path);
/// Replaces the file whole or not at all. Throws FileError.
void save_movie(const std::filesystem::path& path, const Movie& movie);

}  // namespace yokotame
