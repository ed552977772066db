#include "ai/guideline/score_weights.hpp"

#include "formats/weights.hpp"

namespace yokotame::guideline {
namespace {

constexpr std::string_view kScoreOwner = "guideline-score";

static_assert(kNames<Feature>.size() == kFeatureCount && kNames<Reward>.size() == kRewardCount);

}  // namespace

ScoreWeights parse_score_weights(std::string_view bytes, std::string_view name) {
  WeightsReader reader(bytes, name, kScoreOwner);
  ScoreWeights weights;
  int next = 0;
  const auto read = [&](std::string_view key) {
    weights.at(next++) = reader.number(key, -ScoreWeights::kLimit, ScoreWeights::kLimit);
  };
  std::ranges::for_each(kNames<Feature>, read);
  std::ranges::for_each(kNames<Reward>, read);
  reader.finish();
  return weights;
}

std::string format_score_weights(const ScoreWeights& weights) {
  WeightsWriter writer(kScoreOwner);
  writer.comment("The worth of a board.");
  for (int i = 0; i < kFeatureCount; ++i) writer.number(kNames<Feature>[i], weights.board[i]);
  writer.comment("The reward for a move.");
  for (int i = 0; i < kRewardCount; ++i) writer.number(kNames<Reward>[i], weights.move[i]);
  return writer.finish();
}

}  // namespace yokotame::guideline
