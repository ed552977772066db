#include "ai/eval/valuer_file.hpp"

#include <algorithm>

namespace yokotame {
namespace {

constexpr int kRewardLimit = 10'000'000;
constexpr int kMostHorizonBits = 16;

/// Calls `visit(key, numbers, limit, numbers a line)` for each table, in the order of the file.
template <typename AnyValuer, typename Visit>
void for_each_table(AnyValuer& valuer, Visit visit) {
  auto& [rewards, network] = valuer;
  visit("clear", rewards.clear, kRewardLimit, 32);
  visit("all-clear", rewards.all_clear, kRewardLimit, 32);
  visit("height", rewards.height, kRewardLimit, 32);
  visit("input-weights", network.input, net::kInputWeightLimit, net::kFirst);
  visit("second-weights", network.second.weights, net::kSecondWeightLimit, 2 * net::kSecond);
  visit("second-bias", network.second.bias, net::kBiasLimit, net::kSecond);
  visit("output-weights", network.output.weights, net::kOutputWeightLimit, 2 * net::kOutputs);
  visit("output-bias", network.output.bias, net::kBiasLimit, net::kOutputs);
}

}  // namespace

std::unique_ptr<Valuer> read_valuer(WeightsReader& reader) {
  auto valuer = std::make_unique<Valuer>();
  valuer->rewards.top_out = reader.number("top-out", -kRewardLimit, 0);
  valuer->rewards.push = reader.number("push", -kRewardLimit, 0);
  valuer->rewards.horizon_bits = reader.number("horizon-bits", 1, kMostHorizonBits);
  for_each_table(*valuer, [&](std::string_view key, auto& numbers, int limit, int /*per_line*/) {
    std::ranges::copy(reader.table(key, numbers.size(), limit), numbers.begin());
  });
  return valuer;
}

void write_valuer(WeightsWriter& writer, const Valuer& valuer) {
  writer.number("top-out", valuer.rewards.top_out);
  writer.number("push", valuer.rewards.push);
  writer.number("horizon-bits", valuer.rewards.horizon_bits);
  for_each_table(valuer,
                 [&](std::string_view key, const auto& numbers, int /*limit*/, int per_line) {
                   writer.table(key, std::vector<int>(numbers.begin(), numbers.end()), per_line);
                 });
}

std::unique_ptr<Valuer> parse_valuer(std::string_view bytes, std::string_view name,
                                     std::string_view agent) {
  WeightsReader reader(bytes, name, agent);
  auto valuer = read_valuer(reader);
  reader.finish();
  return valuer;
}

}  // namespace yokotame
