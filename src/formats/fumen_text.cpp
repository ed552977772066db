#include "formats/fumen_text.hpp"

#include <fmt/format.h>

#include <charconv>

#include "formats/fumen.hpp"
#include "formats/text.hpp"

namespace yokotame::fumen {
namespace {

constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kBase = 64;
constexpr int kCommentBase = 96;
constexpr std::size_t kLongestComment = kBase * kBase - 1;
constexpr std::size_t kMarkLength = 4;  // "v115"
constexpr char32_t kReplacement = 0xFFFD;

/// Removes "`prefix`" and `digits` hexadecimal digits from the start of `text`, if they are there.
std::optional<char32_t> take_escape(std::string_view& text, std::string_view prefix,
                                    std::size_t digits) {
  if (!text.starts_with(prefix) || text.size() < prefix.size() + digits) return std::nullopt;
  const char* first = text.data() + prefix.size();
  unsigned value = 0;
  if (std::from_chars(first, first + digits, value, 16).ptr != first + digits) return std::nullopt;
  text.remove_prefix(prefix.size() + digits);
  return value;
}

/// Removes one character, which a URL may spell as %XX.
char32_t take_character(std::string_view& text) {
  if (const auto escaped = take_escape(text, "%", 2)) return *escaped;
  const auto plain = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  return plain;
}

/// Where a mark such as "v115@" starts, or npos.
std::size_t find_mark(std::string_view text) {
  for (std::size_t at = 0; at + kMarkLength < text.size(); ++at) {
    if (std::string_view("vmdVMD").find(text[at]) == std::string_view::npos) continue;
    std::string_view rest = text.substr(at + kMarkLength);
    const std::string_view version = text.substr(at + 1, kMarkLength - 1);
    if (version.find_first_not_of("0123456789") == std::string_view::npos &&
        take_character(rest) == '@') {
      return at;
    }
  }
  return std::string_view::npos;
}

void append_utf8(std::string& text, char32_t point) {
  if (point >= 0xD800 && point < 0xE000) point = kReplacement;
  const int more = static_cast<int>(point >= 0x80) + static_cast<int>(point >= 0x800) +
                   static_cast<int>(point >= 0x10000);
  const unsigned lead = more == 0 ? 0 : 0xFF80U >> more;
  text += static_cast<char>(lead | point >> 6 * more);
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (point >> 6 * i & 0x3F));
}

char32_t take_utf8(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  const bool broken = length == 1 || length > 4 || length > text.size();
  char32_t point = broken ? kReplacement : lead & 0x7F >> length;
  for (std::size_t i = 1; !broken && i < length; ++i) point = point << 6 | (text[i] & 0x3F);
  text.remove_prefix(broken || length == 0 ? 1 : length);
  return point > 0x10FFFF ? kReplacement : point;
}

/// JavaScript's unescape(), giving UTF-8.
std::string unescape(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::optional<char32_t> wide = take_escape(text, "%u", 4);
    char32_t point = wide ? *wide : take_character(text);
    std::string_view rest = text;
    if (const auto low = take_escape(rest, "%u", 4);
        low && point >> 10 == 0xD800 >> 10 && *low >> 10 == 0xDC00 >> 10) {
      point = 0x10000 + ((point & 0x3FF) << 10 | (*low & 0x3FF));
      text = rest;
    }
    append_utf8(plain, point);
  }
  return plain;
}

/// JavaScript's escape(), from UTF-8.
std::string escape(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const auto point = static_cast<std::uint32_t>(take_utf8(text));
    const auto narrow = static_cast<char>(point);
    if (point < 0x80 && (kDigits.find(narrow) != std::string_view::npos ||
                         std::string_view("@*_-.").find(narrow) != std::string_view::npos)) {
      escaped += narrow;
    } else if (point < 0x100) {
      escaped += fmt::format("%{:02X}", point);
    } else if (point < 0x10000) {
      escaped += fmt::format("%u{:04X}", point);
    } else {
      escaped += fmt::format("%u{:04X}%u{:04X}", 0xD7C0 + (point >> 10), 0xDC00 + (point & 0x3FF));
    }
  }
  return escaped;
}

}  // namespace

DigitReader::DigitReader(std::string_view text, std::string_view name) : name_(name) {
  if (text.size() > kMaxFumenBytes) {
    fail(fmt::format("the text is over a fumen's limit of {} bytes", kMaxFumenBytes));
  }
  const std::size_t mark = find_mark(text);
  if (mark == std::string_view::npos) fail("there is no fumen here; one starts with v115@");
  const std::string_view version = text.substr(mark + 1, kMarkLength - 1);
  if (version != "115") fail(fmt::format("this is fumen v{}, and only v115 can be read", version));

  text.remove_prefix(mark + kMarkLength);
  take_character(text);
  bool after_break = false;
  while (!text.empty()) {
    const auto c = static_cast<char>(take_character(text));
    const bool blank = std::string_view(" \t\r\n").find(c) != std::string_view::npos;
    // Forums wrap a long fumen after its question marks. Any other space ends it.
    after_break = c == '?' || (after_break && blank);
    if (after_break) continue;
    if (blank || std::string_view("&#)]>\"'`,.;").find(c) != std::string_view::npos) break;
    const std::size_t value = kDigits.find(c);
    if (value == std::string_view::npos) {
      fail(fmt::format("{} cannot be part of a fumen", in_quotes({&c, 1})));
    }
    digits_ += static_cast<char>(value);
  }
}

int DigitReader::take(int digits) {
  if (digits_.size() - next_ < static_cast<std::size_t>(digits)) fail("the fumen is cut short");
  int value = 0;
  for (int i = digits - 1; i >= 0; --i) value = value * kBase + digits_[next_ + i];
  next_ += digits;
  return value;
}

std::string DigitReader::take_comment() {
  const auto length = static_cast<std::size_t>(take(2));
  std::string escaped;
  while (escaped.size() < length) {
    int four = take(5);
    for (int i = 0; i < 4; ++i, four /= kCommentBase) {
      escaped += static_cast<char>(' ' + four % kCommentBase);
    }
  }
  escaped.resize(length);
  return unescape(escaped);
}

void DigitReader::fail(std::string_view cause) const {
  throw FileError(fmt::format("{}: {}", name_, cause));
}

std::size_t DigitWriter::put(int value, int digits) {
  for (int i = 0; i < digits; ++i, value /= kBase) digits_ += static_cast<char>(value % kBase);
  return digits_.size() - digits;
}

void DigitWriter::put_comment(std::string_view comment) {
  std::string escaped = escape(comment).substr(0, kLongestComment);
  put(static_cast<int>(escaped.size()), 2);
  escaped.resize((escaped.size() + 3) / 4 * 4, ' ');
  for (std::size_t at = 0; at < escaped.size(); at += 4) {
    int four = 0;
    for (int i = 3; i >= 0; --i) four = four * kCommentBase + (escaped[at + i] - ' ');
    put(four, 5);
  }
}

bool DigitWriter::add_one(std::size_t at) {
  if (digits_[at] == kBase - 1) return false;
  ++digits_[at];
  return true;
}

std::string DigitWriter::text() const {
  constexpr std::size_t kLine = 47;
  std::string all = "v115@";
  const std::size_t mark = all.size();
  for (std::size_t i = 0; i < digits_.size(); ++i) {
    if ((mark + i) % kLine == 0) all += '?';
    all += kDigits[digits_[i]];
  }
  return all;
}

}  // namespace yokotame::fumen

bool yokotame::has_fumen(std::string_view text) {
  return fumen::find_mark(text) != std::string_view::npos;
}
