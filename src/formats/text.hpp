#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "game/names.hpp"
#include "platform/files.hpp"
#include "yokotame/movie.hpp"

/// The one place where the project's text files are read and written. Failures throw FileError.
namespace yokotame {

/// Text from a file or a flag, made fit for a message: in quotes, short, and printable ASCII.
std::string in_quotes(std::string_view text);

/// Nothing unless all of `word` is a decimal whole number from `least` to `most`.
std::optional<std::int64_t> whole_number(std::string_view word, std::int64_t least,
                                         std::int64_t most);

/// "WHAT must be ALLOWED, not 'WORD'".
std::string must_be(std::string_view what, std::string_view allowed, std::string_view word);

/// "a whole number from LEAST to MOST".
std::string number_range(std::int64_t least, std::int64_t most);

/// "one of easy, normal, hard, hardest".
template <typename Enum>
std::string one_of() {
  return (kNames<Enum>.size() > 1 ? "one of " : "") + all_names<Enum>();
}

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

  /// Reads `word` as one of kNames<Enum>; messages call it `what`.
  template <typename Enum>
  Enum choice(std::string_view word, std::string_view what) const {
    if (const auto value = from_name<Enum>(word)) return *value;
    fail(must_be(what, one_of<Enum>(), word));
  }

  /// The number of the latest line, from 1.
  int line() const { return line_; }

  /// Throws "NAME:LINE: cause" for the latest line.
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  void decode_utf16(std::string_view bytes, bool big_endian);

  std::string name_;
  std::string text_;
  std::size_t offset_ = 0;
  int line_ = 0;        ///< The latest line that next() returned.
  int lines_read_ = 0;  ///< Blank ones too.
};

/// Removes the first white-space-separated word from `text` and returns it; empty at the end.
std::string_view take_word(std::string_view& text);

}  // namespace yokotame
