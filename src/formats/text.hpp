#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "yokotame/movie.hpp"

/// The one place where the project's text files are read and written. Failures throw FileError.
namespace yokotame {

/// The bytes of a file. Refuses one of more than `max_bytes` without reading it all.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces a file whole or not at all, by a temporary file and a rename.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A `key: value` line. The key is in lower case.
struct Field {
  std::string key;
  std::string_view value;
};

/// Walks the lines of a file however an editor saved it: UTF-8 or UTF-16, with or without a
/// byte-order mark, with any line ending.
class LineReader {
 public:
  /// Messages call the file `name`.
  LineReader(std::string_view bytes, std::string_view name);

  /// Reads the first line, "`format` VERSION", and returns the version, from 1 to `newest`.
  int header(std::string_view format, int newest);

  /// The next line that is not blank, without its `#` comment and outer white space.
  std::optional<std::string_view> next();

  /// Splits `line` at its first colon.
  Field field(std::string_view line) const;

  /// Reads `word` as a whole number from `least` to `most`; messages call it `what`.
  std::int64_t number(std::string_view word, std::string_view what, std::int64_t least,
                      std::int64_t most) const;

  /// Throws "NAME:LINE: cause" for the latest line.
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::string name_;
  std::string text_;
  std::size_t offset_ = 0;
  int line_ = 0;
};

/// Removes the first white-space-separated word from `text` and returns it; empty at the end.
std::string_view take_word(std::string_view& text);

}  // namespace yokotame
