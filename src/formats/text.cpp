#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace yokotame {
namespace {

/// Includes Ctrl-Z, with which DOS editors end a file.
constexpr bool is_ascii_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A';
}

std::string shown_character(std::string_view character) {
  const auto code = static_cast<std::uint32_t>(code_point(character));
  if (code >= 0x80 && is_invisible(code)) return fmt::format("<U+{:04X}>", code);
  if ((code < 0x80 || character.size() > 1) && !is_invisible(code)) return std::string(character);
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
  if (word.empty()) {
    return tr("{what} must be {allowed}, not empty", {{"what", what}, {"allowed", allowed}});
  }
  return tr("{what} must be {allowed}, not {word}",
            {{"what", what}, {"allowed", allowed}, {"word", in_quotes(word)}});
}

std::string number_range(std::int64_t least, std::int64_t most) {
  return tr("a whole number from {least} to {most}", {{"least", least}, {"most", most}});
}

std::string one_of(std::string_view words) {
  return tr("one of {words}", {{"words", words}});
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

std::string_view take_word(std::string_view& text) {
  while (!text.empty() && is_ascii_space(text.front())) text.remove_prefix(1);
  const std::string_view word =
      text.substr(0, std::ranges::find_if(text, is_ascii_space) - text.begin());
  text.remove_prefix(word.size());
  return word;
}

}  // namespace yokotame
