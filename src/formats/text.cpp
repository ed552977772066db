#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "formats/unicode.hpp"

namespace yokotame {
namespace {

/// Includes Ctrl-Z, with which DOS editors end a file.
constexpr bool is_ascii_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A';
}

std::string shown_character(std::string_view character) {
  const auto code = static_cast<std::uint32_t>(code_point(character));
  if (code >= 0x80 && is_invisible(code)) return fmt::format("<U+{:04X}>", code);
  if (code != kReplacementCharacter && !is_invisible(code)) return std::string(character);
  std::string bytes;
  for (const unsigned char byte : character) bytes += fmt::format("\\x{:02X}", unsigned{byte});
  return bytes;
}

}  // namespace

std::string in_quotes(std::string_view text) {
  constexpr int kLongest = 40;
  std::string shown = "'";
  for (int i = 0; i < kLongest && !text.empty(); ++i)
    shown += shown_character(take_character(text));
  return shown.append(text.empty() ? "'" : "...'");
}

std::optional<std::int64_t> whole_number(std::string_view word, std::int64_t least,
                                         std::int64_t most) {
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  std::int64_t value = 0;
  const char* const end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, value);
  if (error != std::errc() || stop != end || value < least || value > most) return std::nullopt;
  return value;
}

std::string must_be(std::string_view what, std::string_view allowed, std::string_view word) {
  return fmt::format("{} must be {}, not {}", what, allowed,
                     word.empty() ? "empty" : in_quotes(word));
}

std::string number_range(std::int64_t least, std::int64_t most) {
  return fmt::format("a whole number from {} to {}", least, most);
}

std::string escape_text(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    if (folded(character) == "#") escaped += '\\';
    escaped += code_point(character) < ' ' ? " " : character;
  }
  return escaped;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_ascii_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_ascii_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string_view take_word(std::string_view& text) {
  while (!text.empty() && is_ascii_space(text.front())) text.remove_prefix(1);
  const std::string_view word =
      text.substr(0, std::ranges::find_if(text, is_ascii_space) - text.begin());
  text.remove_prefix(word.size());
  return word;
}

}  // namespace yokotame
