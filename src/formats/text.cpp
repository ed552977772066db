#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace yokotame {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

/// Beyond ASCII's: the no-break space of web pages, the wide space of Japanese keyboards, and a
/// byte-order mark, which joined files have in the middle too.
constexpr std::array kWideSpaces = {"\xC2\xA0"sv, "\xE3\x80\x80"sv, kUtf8Mark};

/// Includes Ctrl-Z, with which DOS editors end a file.
constexpr bool is_ascii_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A';
}

/// Bytes of the white-space character that `text` starts with, or 0.
std::size_t space_at_front(std::string_view text) {
  if (text.empty()) return 0;
  if (static_cast<unsigned char>(text.front()) < 0x80) return is_ascii_space(text.front()) ? 1 : 0;
  for (const std::string_view space : kWideSpaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::size_t space_at_back(std::string_view text) {
  for (const std::string_view space : kWideSpaces) {
    if (text.ends_with(space)) return space.size();
  }
  return !text.empty() && is_ascii_space(text.back()) ? 1 : 0;
}

std::string_view without_outer_space(std::string_view text) {
  while (const std::size_t size = space_at_front(text)) text.remove_prefix(size);
  while (const std::size_t size = space_at_back(text)) text.remove_suffix(size);
  return text;
}

void append_as_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int tails = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text += static_cast<char>(0xFF80U >> tails | code >> (6 * tails));
  for (int i = tails - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

/// The number of the line that `text` ends in.
int last_line_of(std::string_view text) {
  const auto feeds = std::ranges::count(text, '\n');
  return 1 + static_cast<int>(feeds > 0 ? feeds : std::ranges::count(text, '\r'));
}

}  // namespace

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string shown = "'";
  for (const unsigned char c : text.substr(0, kLongest)) {
    shown += c >= ' ' && c <= '~' ? std::string(1, static_cast<char>(c))
                                  : fmt::format("\\x{:02X}", unsigned{c});
  }
  return shown.append(text.size() > kLongest ? "...'" : "'");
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

std::string_view take_word(std::string_view& text) {
  while (const std::size_t size = space_at_front(text)) text.remove_prefix(size);
  std::size_t length = 0;
  while (length < text.size() && space_at_front(text.substr(length)) == 0) ++length;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

LineReader::LineReader(std::string_view bytes, std::string_view name) : name_(name) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
    fail("the file is in UTF-32; save it as UTF-8");
  }
  // Every format starts with an ASCII character, so UTF-16 with no mark has a zero byte there.
  const bool one_zero = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || one_zero) {
    decode_utf16(bytes, one_zero ? bytes[0] == 0 : bytes[0] == '\xFE');
  } else {
    text_ = bytes;
  }
  if (const std::size_t zero = text_.find('\0'); zero != std::string::npos) {
    line_ = last_line_of(std::string_view(text_).substr(0, zero));
    fail("there is a zero byte here, so the file is damaged or is not text");
  }
}

void LineReader::decode_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t index) {
    const auto first = static_cast<unsigned char>(bytes[2 * index]);
    const auto second = static_cast<unsigned char>(bytes[2 * index + 1]);
    return static_cast<char32_t>(big_endian ? first << 8 | second : second << 8 | first);
  };
  const std::size_t units = bytes.size() / 2;
  text_.reserve(units);
  for (std::size_t i = 0; i < units; ++i) {
    char32_t code = unit(i);
    if ((code & 0xFC00) == 0xD800 && i + 1 < units && (unit(i + 1) & 0xFC00) == 0xDC00) {
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit(++i) & 0x3FF));
    } else if ((code & 0xF800) == 0xD800) {
      code = 0xFFFD;  // Half of a pair.
    }
    append_as_utf8(text_, code);
  }
  if (bytes.size() % 2 != 0) {
    line_ = last_line_of(text_);
    fail("the file is cut short in the middle of a UTF-16 character");
  }
}

int LineReader::header(std::string_view format, int newest) {
  const std::optional<std::string_view> line = next();
  if (!line) fail(fmt::format("the file is empty; it must start with '{} {}'", format, newest));
  std::string_view rest = *line;
  const bool named = equal_ignoring_case(take_word(rest), format);
  const auto version = whole_number(without_outer_space(rest), 1, std::numeric_limits<int>::max());
  if (!named || !version) {
    fail(must_be("the first line", fmt::format("'{} {}'", format, newest), *line));
  }
  if (*version > newest) {
    fail(fmt::format(
        "the file is version {}, from a newer Yokotame; this one reads up to version {}", *version,
        newest));
  }
  return static_cast<int>(*version);
}

std::optional<std::string_view> LineReader::next() {
  while (offset_ < text_.size()) {
    const std::string_view rest = std::string_view(text_).substr(offset_);
    const std::size_t length =
        std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }) - rest.begin();
    offset_ += length + (rest.substr(length).starts_with("\r\n") ? 2 : 1);
    ++lines_read_;
    std::string_view line = rest.substr(0, length);
    line = without_outer_space(line.substr(0, line.find('#')));
    if (line.empty()) continue;
    line_ = lines_read_;
    return line;
  }
  return std::nullopt;
}

Field LineReader::field(std::string_view line) const {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) fail(must_be("this line", "'key: value'", line));
  std::string key(without_outer_space(line.substr(0, colon)));
  for (char& c : key) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return {std::move(key), without_outer_space(line.substr(colon + 1))};
}

std::int64_t LineReader::number(std::string_view word, std::string_view what, std::int64_t least,
                                std::int64_t most) const {
  if (const auto value = whole_number(word, least, most)) return *value;
  fail(must_be(what, number_range(least, most), word));
}

void LineReader::fail(std::string_view cause) const {
  throw FileError(fmt::format("{}:{}: {}", name_, std::max(line_, 1), cause));
}

}  // namespace yokotame
