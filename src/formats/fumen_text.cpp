#include "formats/fumen_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "formats/fumen.hpp"
#include "formats/text.hpp"
#include "formats/unicode.hpp"

namespace yokotame::fumen {
namespace {

constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kBase = 64;
constexpr int kCommentBase = 96;
constexpr std::size_t kLongestComment = kBase * kBase - 1;
constexpr std::size_t kMarkLength = 4;  // "v115"
/// A longer run of digits is no word.
constexpr std::size_t kLongestWord = 30;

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
char32_t take_unescaped(std::string_view& text) {
  if (const auto escaped = take_escape(text, "%", 2)) return *escaped;
  const auto plain = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  return plain;
}

/// Where the first "v115@" starts, or else the first mark of another version, or npos.
std::size_t find_mark(std::string_view text) {
  std::size_t other = std::string_view::npos;
  for (std::size_t at = 0; at + kMarkLength < text.size(); ++at) {
    if (std::string_view("vmdVMD").find(text[at]) == std::string_view::npos) continue;
    std::string_view rest = text.substr(at + kMarkLength);
    const std::string_view version = text.substr(at + 1, kMarkLength - 1);
    if (version.find_first_not_of("0123456789") != std::string_view::npos) continue;
    if (take_unescaped(rest) != '@') continue;
    if (version == "115") return at;
    other = std::min(other, at);
  }
  return other;
}

/// JavaScript's unescape(), giving UTF-8.
std::string unescape(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::optional<char32_t> wide = take_escape(text, "%u", 4);
    char32_t point = wide ? *wide : take_unescaped(text);
    std::string_view rest = text;
    if (const auto low = take_escape(rest, "%u", 4);
        low && point >> 10 == 0xD800 >> 10 && *low >> 10 == 0xDC00 >> 10) {
      point = 0x10000 + ((point & 0x3FF) << 10 | (*low & 0x3FF));
      text = rest;
    }
    append_character(plain, point);
  }
  return plain;
}

/// JavaScript's escape(), from UTF-8.
std::string escape(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const auto point = static_cast<std::uint32_t>(code_point(take_character(text)));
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
    fail(tr("the text is over a fumen's limit of {most} bytes", {{"most", kMaxFumenBytes}}));
  }
  const std::string plain = folded(text);
  const std::size_t mark = find_mark(plain);
  if (mark == std::string_view::npos) fail(tr("there is no fumen here; one starts with v115@"));
  const std::string version = plain.substr(mark + 1, kMarkLength - 1);
  if (version != "115")
    fail(tr("this is fumen v{version}, and only v115 can be read", {{"version", version}}));

  std::string_view rest = std::string_view(plain).substr(mark + kMarkLength);
  take_unescaped(rest);
  collect_digits(rest);
}

void DigitReader::collect_digits(std::string_view text) {
  bool line_start = false;
  while (!text.empty()) {
    std::string_view from = text;
    const auto c = static_cast<char>(take_unescaped(text));
    const std::size_t value = kDigits.find(c);
    const bool gap = std::string_view("? \t\r\n").find(c) != std::string_view::npos ||
                     (c == '>' && line_start);  // As a quotation's lines begin.
    if (!gap && value == std::string_view::npos) {
      ending_ = from.starts_with("...") ? "..." : take_character(from);
      return;
    }
    line_start = c == '\n' || c == '\r' || (line_start && gap);
    // A slash is a digit, but it may also close a URL.
    if (gap || c == '/') gaps_.push_back(digits_.size());
    if (!gap) digits_ += static_cast<char>(value);
  }
}

bool DigitReader::may_end_here() const {
  if (!std::ranges::binary_search(gaps_, next_)) return false;
  const auto later = std::ranges::upper_bound(gaps_, next_);
  return (later == gaps_.end() ? digits_.size() : *later) - next_ <= kLongestWord;
}

bool DigitReader::took_words(std::size_t from) const {
  for (std::size_t at = from; at < next_; ++at) {
    const char c = kDigits[digits_[at]];
    if ((c < 'a' || c > 'z') && !std::ranges::binary_search(gaps_, at)) return false;
  }
  return true;
}

int DigitReader::take(int digits) {
  if (digits_.size() - next_ < static_cast<std::size_t>(digits)) {
    if (ending_.empty()) fail(tr("the fumen is cut short"));
    fail(
        tr("the fumen is cut short: {text} cannot be part of one", {{"text", in_quotes(ending_)}}));
  }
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
  return fumen::find_mark(folded(text)) != std::string_view::npos;
}
