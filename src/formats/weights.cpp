#include "formats/weights.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace yokotame {
namespace {

constexpr std::string_view kWeightsFormat = "yokotame-weights";

}  // namespace

std::optional<std::string> owner_of_weights(std::string_view bytes, std::string_view name) {
  LineReader lines(bytes, name);
  if (lines.find_format() != kWeightsFormat) return std::nullopt;
  const std::string_view line = lines.next().value_or("");
  return in_lower_case(trimmed(line.substr(line.find(':') + 1)));
}

WeightsReader::WeightsReader(std::string_view bytes, std::string_view name, std::string_view agent)
    : lines_(bytes, name) {
  lines_.header(kWeightsFormat, kWeightsVersion);
  const std::string_view owner = open_table("agent");
  if (!equal_ignoring_case(owner, agent)) {
    lines_.fail(tr("these weights are for the agent {owner}, not {agent}",
                   {{"owner", in_quotes(owner)}, {"agent", agent}}));
  }
}

std::string_view WeightsReader::next_line(std::string_view expected) {
  const auto line = lines_.next();
  if (!line)
    lines_.fail(tr("the file is cut short: {expected} should come next", {{"expected", expected}}));
  return *line;
}

std::string_view WeightsReader::open_table(std::string_view key) {
  const std::string_view line = next_line(fmt::format("'{}:'", key));
  if (line.find(':') == std::string_view::npos || lines_.field(line).key != key) {
    lines_.fail(tr("expected '{key}:', not {line}", {{"key", key}, {"line", in_quotes(line)}}));
  }
  return lines_.field(line).value;
}

std::vector<int> WeightsReader::table(std::string_view key, std::size_t count, int limit) {
  const std::string what = tr("a number of '{key}'", {{"key", key}});
  std::string_view rest = open_table(key);
  std::vector<int> numbers;
  numbers.reserve(count);
  while (numbers.size() < count) {
    const std::string_view word = take_word(rest);
    if (!word.empty()) {
      numbers.push_back(static_cast<int>(lines_.number(word, what, -limit, limit)));
      continue;
    }
    rest = next_line(what);
    if (rest.find(':') != std::string_view::npos || equal_ignoring_case(rest, "end")) {
      lines_.fail(tr("'{key}' must have {wanted} numbers, not {found}",
                     {{"key", key}, {"wanted", count}, {"found", numbers.size()}}));
    }
  }
  if (!take_word(rest).empty())
    lines_.fail(tr("'{key}' has more than {most} numbers", {{"key", key}, {"most", count}}));
  return numbers;
}

int WeightsReader::number(std::string_view key, int least, int most) {
  return static_cast<int>(lines_.number(open_table(key), key, least, most));
}

bool WeightsReader::next_is(std::string_view key) {
  const std::string_view line = lines_.next().value_or("");
  lines_.put_back();
  return line.find(':') != std::string_view::npos && lines_.field(line).key == key;
}

std::optional<int> WeightsReader::optional_number(std::string_view key, int least, int most) {
  return next_is(key) ? std::optional(number(key, least, most)) : std::nullopt;
}

void WeightsReader::refuse_next(std::string_view expected) {
  const std::string_view line = next_line(expected);
  lines_.fail(
      tr("expected {expected}, not {line}", {{"expected", expected}, {"line", in_quotes(line)}}));
}

void WeightsReader::finish() {
  const std::string_view line = next_line("'end'");
  if (!equal_ignoring_case(line, "end"))
    lines_.fail(tr("expected 'end', not {line}", {{"line", in_quotes(line)}}));
  if (lines_.next()) lines_.fail(tr("there is more after 'end'"));
}

WeightsWriter::WeightsWriter(std::string_view agent) : text_(fmt::format("agent: {}\n", agent)) {}

void WeightsWriter::comment(std::string_view text) {
  text_ += fmt::format("# {}\n", text);
}

void WeightsWriter::table(std::string_view key, std::span<const int> numbers,
                          std::size_t per_line) {
  text_ += fmt::format("{}:{}", key, numbers.size() <= per_line ? ' ' : '\n');
  for (std::size_t first = 0; first < numbers.size(); first += per_line) {
    text_ += fmt::format(
        "{}\n", fmt::join(numbers.subspan(first, std::min(per_line, numbers.size() - first)), " "));
  }
}

std::string WeightsWriter::finish() const {
  return fmt::format("{} {}\n{}end\n", kWeightsFormat, kWeightsVersion, text_);
}

}  // namespace yokotame
