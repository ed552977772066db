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

/// How a game began, and the controls on each of its frames.
struct Movie {
  Setup setup;
  std::vector<Run> runs{};

  /// Adds one frame.
  void append(Input input);
  std::int64_t frames() const;

  bool operator==(const Movie&) const = default;
};

/// Reads the bytes of a movie or position file; messages call it `name`. Throws FileError.
Movie parse_movie(std::string_view bytes, std::string_view name);
std::string format_movie(const Movie& movie);

/// Throws FileError.
Movie load_movie(const std::filesystem::path& path);
/// Replaces the file whole or not at all. Throws FileError.
void save_movie(const std::filesystem::path& path, const Movie& movie);

}  // namespace yokotame
