#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <limits>

#include "formats/text.hpp"

namespace yokotame {
namespace {

constexpr std::string_view kFormatPrefix = "yokotame-";
constexpr std::string_view kWideHash = "\xEF\xBC\x83";

/// What chats and forums put around a file.
struct Fence {
  std::string_view opening;
  std::string_view closing;
};

constexpr auto kFences = std::to_array<Fence>(
    {{"```", "```"}, {"~~~", "~~~"}, {"[code]", "[/code]"}, {"<pre>", "</pre>"}});

/// The fence that a line in lower case opens, if any.
const Fence* fence_in(std::string_view line) {
  const std::span fences(kFences);
  const auto fence = std::ranges::find_if(
      fences, [&](const Fence& each) { return line.find(each.opening) != std::string_view::npos; });
  return fence == fences.end() ? nullptr : &*fence;
}

/// Where a line's comment starts, or the line's size. A backslash makes a `#` plain text.
std::size_t comment_start(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool hash =
        line[at] == '#' || (line[at] == kWideHash[0] && line.substr(at).starts_with(kWideHash));
    if (hash && (at == 0 || line[at - 1] != '\\')) return at;
  }
  return line.size();
}

/// From the `#` on, with an ASCII one.
std::string comment_text(std::string_view comment) {
  take_character(comment);
  return std::string(trimmed("#" + std::string(comment)));
}

/// The version in a line such as "yokotame-movie 2".
std::optional<std::int64_t> version_in(std::string_view line) {
  take_word(line);
  return whole_number(trimmed(line), 1, std::numeric_limits<int>::max());
}

bool is_blank_character(std::string_view character) {
  return trimmed(folded(character)).empty();
}

/// `cause`, with what must be said of a line that is not ASCII, since it quotes the folded line.
std::string with_folding_hint(std::string_view cause, std::string_view written) {
  while (!written.empty()) {
    const std::string_view character = take_character(written);
    if (code_point(character) == kReplacementCharacter)
      return tr("{cause}; this line is not UTF-8, so save the file as UTF-8", {{"cause", cause}});
    if (const std::string plain = folded(character); plain.size() > 1 && plain != character) {
      return tr("{cause}; {written} was read as {plain}",
                {{"cause", cause}, {"written", in_quotes(character)}, {"plain", in_quotes(plain)}});
    }
  }
  return std::string(cause);
}

}  // namespace

LineReader::LineReader(std::string_view bytes, std::string_view name)
    : name_(name), text_(decode_text(bytes, name)) {}

int LineReader::header(std::string_view format, int newest,
                       std::span<const std::string_view> keys) {
  const Place start = place_;
  std::optional<std::string_view> line = find_header(keys);
  if (!line) {
    place_ = start;
    line_ = 0;
    line = next();
  }
  const std::string wanted = fmt::format("'{} {}'", format, newest);
  if (!line) fail(tr("the file is empty; it must start with {header}", {{"header", wanted}}));
  std::string_view rest = *line;
  const auto version = version_in(*line);
  if (!equal_ignoring_case(take_word(rest), format) || !version) {
    fail(must_be(tr("the first line"), wanted, *line));
  }
  if (*version > newest) {
    throw NewerFileError(
        tr("{file}:{line}: the file is version {version}, from a newer Yokotame; this one reads up "
           "to version {newest}",
           {{"file", name_}, {"line", line_}, {"version", *version}, {"newest", newest}}));
  }
  return static_cast<int>(*version);
}

std::optional<std::string> LineReader::find_format() {
  std::optional<std::string_view> line = find_header({});
  return line ? std::optional<std::string>(take_word(*line)) : std::nullopt;
}

std::optional<std::string_view> LineReader::find_header(std::span<const std::string_view> keys) {
  std::string title;
  std::optional<std::pair<int, std::string_view>> stray;  // The first line with one of the keys.
  while (const std::optional<std::string_view> line = next()) {
    title += above_;
    if (const std::optional<std::string_view> header = header_in(*line)) {
      if (stray) {
        fail_at(stray->first,
                tr("{line} must come after the line {header}",
                   {{"line", in_quotes(stray->second)}, {"header", in_quotes(*header)}}));
      }
      above_ = std::move(title);
      past_header_ = true;
      return header;
    }
    const bool keyed =
        line->find(':') != std::string_view::npos && std::ranges::count(keys, field(*line).key) > 0;
    if (keyed && !stray) stray = {line_, *line};

    const std::string lower = in_lower_case(*line);
    const Fence* fence = fence_in(lower);
    if (fence != nullptr) closing_fence_ = fence->closing;
    if (fence == nullptr || !lower.starts_with(fence->opening)) {
      title += fmt::format("# {}{}\n", written_, beside_);
    }
  }
  return std::nullopt;
}

/// A header may follow a fence, or the marks of a quotation, on its line.
std::optional<std::string_view> LineReader::header_in(std::string_view line) {
  const std::string_view lower = folded_lines_.emplace_front(in_lower_case(line));
  const std::size_t start = lower.find(kFormatPrefix);
  if (start == std::string::npos || !version_in(lower.substr(start))) return std::nullopt;
  const std::string_view before = trimmed(lower.substr(0, start));
  const Fence* fence = fence_in(before);
  if (fence != nullptr) {
    closing_fence_ = fence->closing;
  } else if (before.find_first_not_of("> ") != std::string_view::npos) {
    return std::nullopt;
  }
  quoted_ = quoted_ || before.starts_with('>');
  return lower.substr(start);
}

/// The next line without its ending, its quotation marks or a closing fence.
std::string_view LineReader::take_raw_line() {
  const std::string_view rest = std::string_view(text_).substr(place_.offset);
  const std::size_t length =
      std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }) - rest.begin();
  place_.offset += length + (rest.substr(length).starts_with("\r\n") ? 2 : 1);
  ++place_.lines;
  std::string_view line = trimmed(rest.substr(0, length));
  if (!past_header_) return line;

  if (quoted_) line.remove_prefix(std::min(line.find_first_not_of("> "), line.size()));
  if (closing_fence_.empty()) return line;
  const auto fence = std::ranges::search(line, closing_fence_, {},
                                         [](unsigned char c) { return std::tolower(c); });
  // The rest is the message that the file was pasted into.
  if (!fence.empty()) place_.offset = text_.size();
  return {line.begin(), fence.begin()};
}

std::optional<std::string_view> LineReader::next() {
  before_ = place_;
  above_.clear();
  beside_.clear();
  while (place_.offset < text_.size()) {
    const std::string_view raw = take_raw_line();
    const std::size_t comment = comment_start(raw);
    const std::string_view written = trimmed(raw.substr(0, comment));
    const std::string_view line =
        is_ascii(written) ? written : trimmed(folded_lines_.emplace_front(folded(written)));
    if (line.empty()) {
      if (comment < raw.size()) above_.append(comment_text(raw.substr(comment))) += '\n';
      continue;
    }
    if (comment < raw.size()) {
      beside_ = std::string(comment - written.size(), ' ') + comment_text(raw.substr(comment));
    }
    line_ = place_.lines;
    written_ = written;
    return line;
  }
  return std::nullopt;
}

std::string LineReader::text_value(int skipped) const {
  std::string_view rest = written_;
  const auto skip_while = [&](auto wanted) {
    for (std::string_view after = rest; !after.empty() && wanted(take_character(after));) {
      rest = after;
    }
  };
  skip_while([](std::string_view character) { return folded(character) != ":"; });
  if (!rest.empty()) take_character(rest);
  skip_while(is_blank_character);
  for (int word = 0; word < skipped; ++word) {
    skip_while([](std::string_view c) { return folded(c).empty() || !is_blank_character(c); });
    skip_while(is_blank_character);
  }

  std::string text;
  while (!rest.empty()) {
    const std::string_view character = take_character(rest);
    const bool escape = character == "\\" && (rest.starts_with('#') || rest.starts_with(kWideHash));
    if (!escape) text += code_point(character) < ' ' ? " " : character;
  }
  return std::string(trimmed(text));
}

Field LineReader::field(std::string_view line) const {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) fail(must_be(tr("this line"), tr("'key: value'"), line));
  return {in_lower_case(trimmed(line.substr(0, colon))), trimmed(line.substr(colon + 1))};
}

std::int64_t LineReader::number(std::string_view word, std::string_view what, std::int64_t least,
                                std::int64_t most) const {
  if (const auto value = whole_number(word, least, most)) return *value;
  fail(must_be(what, number_range(least, most), word));
}

void LineReader::fail(std::string_view cause) const {
  fail_at(line_, with_folding_hint(cause, written_));
}

void LineReader::fail_at(int line, std::string_view cause) const {
  throw FileError(fmt::format("{}:{}: {}", name_, std::max(line, 1), cause));
}

}  // namespace yokotame
