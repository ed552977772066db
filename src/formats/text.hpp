#pragma once

#include <cstdint>
#include <filesystem>
#include <forward_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/unicode.hpp"
#include "game/names.hpp"
#include "platform/files.hpp"
#include "text/message.hpp"
#include "yokotame/movie.hpp"

/// The one place where the project's text files are read and written. Failures throw FileError.
namespace yokotame {

/// Text from a file or a flag, made fit for a message: in quotes, short, and with nothing
/// invisible in it.
std::string in_quotes(std::string_view text);

/// Nothing unless all of `word` is a decimal whole number from `least` to `most`.
std::optional<std::int64_t> whole_number(std::string_view word, std::int64_t least,
                                         std::int64_t most);

/// "WHAT must be ALLOWED, not 'WORD'".
std::string must_be(std::string_view what, std::string_view allowed, std::string_view word);

/// "a whole number from LEAST to MOST".
std::string number_range(std::int64_t least, std::int64_t most);

/// "one of WORDS".
std::string one_of(std::string_view words);

/// "one of easy, normal, hard, hardest".
template <typename Enum>
std::string one_of() {
  return kNames<Enum>.size() > 1 ? one_of(all_names<Enum>()) : all_names<Enum>();
}

/// A file that this version cannot read because a later one wrote it.
class NewerFileError : public FileError {
 public:
  using FileError::FileError;
};

/// A `key: value` line. The key is in lower case.
struct Field {
  std::string key;
  std::string_view value;
};

/// Free text, such as a note, made fit for one line. LineReader::text_value() gives it back.
std::string escape_text(std::string_view text);

/// Walks the lines of a file however it was saved or pasted: in UTF-8 or UTF-16, with any line
/// ending, typed in full width, or under a title and inside a code fence or a quotation.
class LineReader {
 public:
  /// Messages call the file `name`.
  LineReader(std::string_view bytes, std::string_view name);

  /// Reads up to the line "`format` VERSION", and returns the version, from 1 to `newest`. What
  /// stands above that line is a title, and counts as a comment, unless it has one of `keys`.
  int header(std::string_view format, int newest, std::span<const std::string_view> keys = {});
  /// Reads up to such a line of any format, and returns the format, in lower case, if there is one.
  std::optional<std::string> find_format();

  /// The next line that is not blank, folded() and without its `#` comment and outer white space.
  std::optional<std::string_view> next();
  /// Makes next() give the latest line again.
  void put_back() { place_ = before_; }

  /// The comment lines above the latest line, or above the end, each with its `#` and a line feed.
  const std::string& comments_above() const { return above_; }
  /// The comment that ends the latest line, with its `#` and the spaces before that.
  const std::string& comment_beside() const { return beside_; }
  /// The latest line after its colon and `skipped` words, as it was written.
  std::string text_value(int skipped = 0) const;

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
  [[noreturn]] void fail_at(int line, std::string_view cause) const;

 private:
  struct Place {
    std::size_t offset = 0;
    int lines = 0;  // Those before it, blank ones too.
  };

  std::string_view take_raw_line();
  std::optional<std::string_view> find_header(std::span<const std::string_view> keys);
  std::optional<std::string_view> header_in(std::string_view line);

  std::string name_;
  std::string text_;
  std::forward_list<std::string> folded_lines_;  // Keeps what next() returns alive.
  Place place_;
  Place before_;              // Where the latest next() began.
  int line_ = 0;              // The latest line that next() returned.
  std::string_view written_;  // That line before folding.
  std::string above_;
  std::string beside_;
  std::string_view closing_fence_;  // What ends the file, if a fence was opened above its header.
  bool past_header_ = false;
  bool quoted_ = false;  // Each line starts with '>'.
};

std::string_view trimmed(std::string_view text);

/// Removes the first white-space-separated word from `text` and returns it; empty at the end.
std::string_view take_word(std::string_view& text);

}  // namespace yokotame
