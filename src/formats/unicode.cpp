#include "formats/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "yokotame/movie.hpp"

namespace yokotame {
namespace {

using namespace std::string_view_literals;

/// Characters that stand for some ASCII.
struct Fold {
  char32_t first;
  char32_t last;
  std::string_view ascii;
};

constexpr auto kFolds = std::to_array<Fold>({
    {0x00A0, 0x00A0, " "},    // No-break space
    {0x00AD, 0x00AD, ""},     // Soft hyphen
    {0x034F, 0x034F, ""},     // Grapheme joiner
    {0x061C, 0x061C, ""},     // Arabic letter mark
    {0x180E, 0x180E, ""},     // Mongolian vowel separator
    {0x2000, 0x200A, " "},    // Printers' spaces
    {0x200B, 0x200F, ""},     // Zero-width space, joiners and marks of direction
    {0x2010, 0x2015, "-"},    // Hyphens and dashes
    {0x2018, 0x2019, "'"},    // Curly quotes
    {0x201C, 0x201D, "\""},   // Curly double quotes
    {0x2024, 0x2024, "."},    // One-dot leader
    {0x2025, 0x2025, ".."},   // Two-dot leader
    {0x2026, 0x2026, "..."},  // Ellipsis
    {0x2028, 0x2029, " "},    // Line and paragraph separators
    {0x202A, 0x202E, ""},     // Changes of direction
    {0x202F, 0x202F, " "},    // Narrow no-break space
    {0x205F, 0x205F, " "},    // Mathematical space
    {0x2060, 0x2069, ""},     // Word joiner and isolates
    {0x2212, 0x2212, "-"},    // Minus sign
    {0x22EF, 0x22EF, "..."},  // Midline ellipsis
    {0x3000, 0x3000, " "},    // A Japanese keyboard's space bar,
    {0x3001, 0x3001, ","},    // its comma key,
    {0x3002, 0x3002, "."},    // its full stop key,
    {0x30FB, 0x30FB, "."},    // its middle dot
    {0x30FC, 0x30FC, "-"},    // and its minus key
    {0xFE00, 0xFE0F, ""},     // Variation selectors
    {0xFEFF, 0xFEFF, ""},     // Byte-order mark, which joined files have in the middle too
    {0xFF61, 0xFF61, "."},    // Half-width full stop,
    {0xFF65, 0xFF65, "."},    // middle dot
    {0xFF70, 0xFF70, "-"},    // and long vowel
});

constexpr char32_t kFullWidthFirst = 0xFF01;  // The twin of '!'. They go in ASCII's order.
constexpr char32_t kFullWidthLast = 0xFF5E;

const Fold* fold_of(char32_t code) {
  const std::span folds(kFolds);
  const auto fold = std::ranges::lower_bound(folds, code, {}, &Fold::last);
  return fold != folds.end() && fold->first <= code ? &*fold : nullptr;
}

/// Throws for the line that `before` ends in.
[[noreturn]] void fail_after(std::string_view before, std::string_view name,
                             std::string_view cause) {
  const auto feeds = std::ranges::count(before, '\n');
  const auto line = 1 + (feeds > 0 ? feeds : std::ranges::count(before, '\r'));
  throw FileError(fmt::format("{}:{}: {}", name, line, cause));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t index) {
    const auto first = static_cast<unsigned char>(bytes[2 * index]);
    const auto second = static_cast<unsigned char>(bytes[2 * index + 1]);
    return static_cast<char32_t>(big_endian ? first << 8 | second : second << 8 | first);
  };
  const std::size_t units = bytes.size() / 2;
  std::string text;
  text.reserve(units);
  for (std::size_t i = 0; i < units; ++i) {
    char32_t code = unit(i);
    if ((code & 0xFC00) == 0xD800 && i + 1 < units && (unit(i + 1) & 0xFC00) == 0xDC00) {
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit(++i) & 0x3FF));
    }
    append_character(text, code);
  }
  return text;
}

}  // namespace

std::string_view take_character(std::string_view& text) {
  const auto is_tail = [](char c) { return (c & 0xC0) == 0x80; };
  std::size_t length = std::countl_one(static_cast<unsigned char>(text.front()));
  const bool whole = length >= 2 && length <= std::min<std::size_t>(4, text.size()) &&
                     std::ranges::all_of(text.substr(1, length - 1), is_tail);
  if (!whole) length = 1;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

char32_t code_point(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character.front());
  if (character.size() == 1) return lead < 0x80 ? lead : kReplacementCharacter;
  char32_t code = lead & 0x7FU >> character.size();
  for (const char tail : character.substr(1)) code = code << 6 | (tail & 0x3F);
  constexpr std::array<char32_t, 5> kLeastOfLength = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >> 11 == 0xD800 >> 11;
  const bool valid = code >= kLeastOfLength[character.size()] && code <= 0x10FFFF && !surrogate;
  return valid ? code : kReplacementCharacter;
}

void append_character(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  if (code >> 11 == 0xD800 >> 11) code = kReplacementCharacter;  // Half of a UTF-16 pair.
  const int tails = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text += static_cast<char>(0xFF80U >> tails | code >> (6 * tails));
  for (int i = tails - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

bool is_invisible(char32_t code) {
  if (code < ' ' || (code >= 0x7F && code < 0xA0)) return true;
  const Fold* fold = fold_of(code);
  return fold != nullptr && (fold->ascii.empty() || fold->ascii == " ");
}

std::string folded(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    const char32_t code = code_point(character);
    if (code >= kFullWidthFirst && code <= kFullWidthLast) {
      plain += static_cast<char>('!' + (code - kFullWidthFirst));
    } else {
      const Fold* fold = fold_of(code);
      plain += fold != nullptr ? fold->ascii : character;
    }
  }
  return plain;
}

std::string decode_text(std::string_view bytes, std::string_view name) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
    fail_after("", name, "the file is in UTF-32; save it as UTF-8");
  }
  // Every format starts with an ASCII character, so UTF-16 with no mark has a zero byte there.
  const bool one_zero = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
  const bool utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || one_zero;
  std::string text =
      utf16 ? from_utf16(bytes, one_zero ? bytes[0] == 0 : bytes[0] == '\xFE') : std::string(bytes);
  if (utf16 && bytes.size() % 2 != 0) {
    fail_after(text, name, "the file is cut short in the middle of a UTF-16 character");
  }
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    fail_after(std::string_view(text).substr(0, zero), name,
               "there is a zero byte here, so the file is damaged or is not text");
  }
  return text;
}

}  // namespace yokotame
