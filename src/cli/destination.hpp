#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <string_view>

#include "formats/movie_text.hpp"

/// Where a command's results go. A bad place is found before the work, and a write that fails after
/// it costs no more than that file.
namespace yokotame::cli {

struct Destination {
  std::string_view flag;  ///< Such as "--out".
  std::filesystem::path path;
};

/// Makes the folders that the files need, and skips empty paths. Throws FileError for a file that
/// could not be written, and UsageError if two are the same.
void check_destinations(std::initializer_list<Destination> destinations);

/// Calls `write`. If that throws FileError, it prints the message and returns false: the command
/// should still print its results, and then exit with kBadInput.
bool try_writing(const std::function<void()>& write);

/// Sends what has been printed on its way. Throws FileError if any of it could not be written.
void flush_output();

}  // namespace yokotame::cli
