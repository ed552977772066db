#include "ai/sega/eval/evaluator_file.hpp"

#include <algorithm>

namespace yokotame {
namespace {

constexpr int kRewardLimit = 10'000'000;
constexpr int kMostHorizonBits = 16;
constexpr std::string_view kFourColumnKey = "four-column-weights";

/// Calls `visit(key, numbers, limit, numbers a line)` for each table, in the order of the file.
template <typename AnyValuer, typename Visit>
void for_each_table(AnyValuer& evaluator, Visit visit) {
  auto& rewards = evaluator.rewards;
  auto& network = evaluator.network;
  visit("clear", rewards.clear, kRewardLimit, 32);
  visit("all-clear", rewards.all_clear, kRewardLimit, 32);
  visit("height", rewards.height, kRewardLimit, 32);
  const std::span rows(network.input);
  constexpr std::size_t kFirstOfFours = std::size_t{net::kFourInputs} * net::kFirst;
  visit("input-weights", rows.first(kFirstOfFours), net::kInputWeightLimit, net::kFirst);
  if (network.window == net::Window::four)
    visit(kFourColumnKey, rows.subspan(kFirstOfFours), net::kFourWeightLimit, net::kFirst);
  visit("second-weights", network.second.weights, net::kSecondWeightLimit, 2 * net::kSecond);
  visit("second-bias", network.second.bias, net::kBiasLimit, net::kSecond);
  visit("output-weights", network.output.weights, net::kOutputWeightLimit, 2 * net::kOutputs);
  visit("output-bias", network.output.bias, net::kBiasLimit, net::kOutputs);
}

}  // namespace

std::unique_ptr<Evaluator> read_evaluator(WeightsReader& reader) {
  auto evaluator = std::make_unique<Evaluator>();
  evaluator->rewards.top_out = reader.number("top-out", -kRewardLimit, 0);
  evaluator->rewards.push = reader.number("push", -kRewardLimit, 0);
  evaluator->rewards.horizon_bits = reader.number("horizon-bits", 1, kMostHorizonBits);
  evaluator->calm_height = reader.optional_number("calm-height", 0, kHeight);
  for_each_table(*evaluator,
                 [&](std::string_view key, auto&& numbers, int limit, int /*per_line*/) {
                   std::ranges::copy(reader.table(key, numbers.size(), limit), numbers.begin());
                   if (reader.next_is(kFourColumnKey))
                     evaluator->network.window = net::Window::four;
                 });
  return evaluator;
}

void write_evaluator(WeightsWriter& writer, const Evaluator& evaluator) {
  writer.number("top-out", evaluator.rewards.top_out);
  writer.number("push", evaluator.rewards.push);
  writer.number("horizon-bits", evaluator.rewards.horizon_bits);
  if (evaluator.calm_height) writer.number("calm-height", *evaluator.calm_height);
  for_each_table(evaluator,
                 [&](std::string_view key, const auto& numbers, int /*limit*/, int per_line) {
                   writer.table(key, std::vector<int>(numbers.begin(), numbers.end()), per_line);
                 });
}

std::unique_ptr<Evaluator> parse_evaluator(std::string_view bytes, std::string_view name,
                                           std::string_view agent) {
  WeightsReader reader(bytes, name, agent);
  auto evaluator = read_evaluator(reader);
  reader.finish();
  return evaluator;
}

}  // namespace yokotame
