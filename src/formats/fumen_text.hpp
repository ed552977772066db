#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The layers of text around a fumen's numbers.
namespace yokotame::fumen {

/// Reads the base-64 numbers of the first fumen in some text.
class DigitReader {
 public:
  /// Messages call the text `name`.
  DigitReader(std::string_view text, std::string_view name);

  bool done() const { return next_ == digits_.size(); }
  /// Whether a gap comes next, and what follows it could be a word of the text around the fumen.
  bool may_end_here() const;
  /// Whether the digits taken since position() was `from` are spelled as words are.
  bool took_words(std::size_t from) const;
  std::size_t position() const { return next_; }
  int take(int digits);
  std::string take_comment();

  /// Throws FileError.
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  void collect_digits(std::string_view text);

  std::string name_;
  std::string digits_;             // Their values, 0 to 63.
  std::vector<std::size_t> gaps_;  // The digits that white space or a `?` came before.
  std::string ending_;             // The character that ended them, if any.
  std::size_t next_ = 0;
};

class DigitWriter {
 public:
  /// Returns where the number starts, for add_one().
  std::size_t put(int value, int digits);
  void put_comment(std::string_view comment);
  /// Raises a one-digit number, unless it is as high as it goes.
  bool add_one(std::size_t at);

  std::string text() const;

 private:
  std::string digits_;
};

}  // namespace yokotame::fumen
