#include "ai/sega/bot/protocol.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "formats/text.hpp"

namespace yokotame::bot {
namespace {

using Json = nlohmann::json;

/// Mind has no room for more. The others count among "the rest".
constexpr std::size_t kMostTerms = 24;
/// The Value of the gap from the best to the median.
constexpr double kMedianGap = 1 << 16;
constexpr double kWidestGap = 1 << 28;

Stack stack_in(const Observation& seen) {
  if (seen.stack) return *seen.stack;
  Stack stack;
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      if (seen.board.filled({x, y})) stack.set({x, y}, Tile::garbage);
    }
  }
  return stack;
}

void add_rows(std::string& text, const Stack& stack) {
  text += R"("rows":[)";
  for (int y = kHeight - stack.board().height(); y < kHeight; ++y) {
    text += '"';
    for (int x = 0; x < kWidth; ++x) text += letter(stack.at({x, y}));
    text += y + 1 < kHeight ? R"(",)" : R"(")";
  }
  text += ']';
}

void add_placement(std::string& text, Stack stack, Pose placement) {
  std::array<Cell, 4> covered = cells(placement);
  std::ranges::sort(covered, {}, [](Cell cell) { return std::pair(cell.x, cell.y); });
  const auto [a, b, c, d] = covered;
  stack.add(placement);
  text += fmt::format(R"({{"cells":[[{},{}],[{},{}],[{},{}],[{},{}]],"cleared":{},)", a.x, a.y, b.x,
                      b.y, c.x, c.y, d.x, d.y, std::popcount(stack.board().full_rows()));
  stack.clear_full_rows();
  add_rows(text, stack);
  text += '}';
}

/// The parser has refused any number that is not finite.
double number_in(const Json& item, std::string_view key) {
  if (item.is_number()) return item.get<double>();
  throw BotError(tr("\"{key}\" must hold numbers, and holds a JSON {type}",
                    {{"key", key}, {"type", item.type_name()}}));
}

void check_list(const Json& list, std::string_view key, std::size_t placements) {
  if (!list.is_array())
    throw BotError(tr("\"{key}\" must be a list, with an item for each placement", {{"key", key}}));
  if (list.size() == placements) return;
  throw BotError(tr("\"{key}\" must have {wanted} items, one for each placement, not {given}",
                    {{"key", key}, {"wanted", placements}, {"given", list.size()}}));
}

/// Either an object for each placement, or one object with a list for each name.
void read_terms(const Json& terms, Reply& reply) {
  const auto add = [&](std::size_t placement, const std::string& name, const Json& item) {
    const double value = number_in(item, "terms");
    if (reply.terms[placement].size() < kMostTerms) reply.terms[placement].push_back({name, value});
  };
  if (terms.is_object()) {
    for (const auto& term : terms.items()) {
      check_list(term.value(), "terms", reply.values.size());
      for (std::size_t i = 0; i < reply.values.size(); ++i) add(i, term.key(), term.value()[i]);
    }
    return;
  }
  check_list(terms, "terms", reply.values.size());
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (!terms[i].is_object())
      throw BotError(tr("each item of \"terms\" must be an object of named numbers"));
    for (const auto& term : terms[i].items()) add(i, term.key(), term.value());
  }
}

}  // namespace

std::string format_question(const Observation& seen, std::span<const Pose> placements) {
  const Stack stack = stack_in(seen);
  std::string text = R"({"version":1,)";
  add_rows(text, stack);
  text += fmt::format(
      R"(,"piece":"{}","preview":{},"level":{},"lines":{},"score":{},"placements":[)",
      letter(seen.piece), seen.preview ? fmt::format(R"("{}")", letter(*seen.preview)) : "null",
      seen.level, seen.lines, seen.score);
  for (const Pose& placement : placements) {
    if (&placement != placements.data()) text += ',';
    add_placement(text, stack, placement);
  }
  return text + "]}\n";
}

Reply parse_reply(std::string_view line, std::size_t placements) {
  const Json object = Json::parse(line, nullptr, false);
  if (!object.is_object() || !object.contains("values")) {
    throw BotError(tr("its reply must be a JSON object with finite \"values\", not {line}",
                      {{"line", in_quotes(line)}}));
  }
  const Json& values = object["values"];
  check_list(values, "values", placements);
  Reply reply;
  for (const Json& value : values) reply.values.push_back(number_in(value, "values"));
  reply.terms.resize(placements);
  if (object.contains("terms") && !object["terms"].is_null()) read_terms(object["terms"], reply);
  return reply;
}

// Halves are subtracted, since the gap between two doubles may be more than a double holds.
Scale::Scale(std::span<const double> values) : numbers_(values.begin(), values.end()) {
  std::ranges::sort(numbers_, std::greater());
  numbers_.erase(std::unique(numbers_.begin(), numbers_.end()), numbers_.end());
  if (const double gap = numbers_.front() / 2 - numbers_[numbers_.size() / 2] / 2; gap > 0)
    half_gap_ = gap;
  for (const double number : numbers_)
    values_.push_back(values_.empty() ? 0 : std::min(nearest(number), values_.back() - 1));
}

Value Scale::nearest(double number) const {
  const double gap = (number / 2 - numbers_.front() / 2) / half_gap_ * kMedianGap;
  return static_cast<Value>(std::lround(std::clamp(gap, -kWidestGap, kWidestGap)));
}

Value Scale::value_of(double number) const {
  const auto known = std::ranges::find(numbers_, number);
  return known != numbers_.end() ? values_[known - numbers_.begin()] : nearest(number);
}

double Scale::gap_of(double difference) const {
  return difference / kMedianGap * half_gap_ * 2;
}

}  // namespace yokotame::bot
