#include "ai/sega/agents/classic.hpp"

#include "ai/sega/agents/foresight.hpp"
#include "formats/weights.hpp"

namespace yokotame {
namespace {

struct TermInfo {
  Feature feature;
  std::string_view key;
  std::string_view name;
};

constexpr std::array<TermInfo, ClassicAgent::kTerms> kTermInfo = {{
    {Feature::bumpiness, "bumpiness", "bumpiness"},
    {Feature::holes, "covered-cells", "covered cells"},
    {Feature::wells_of_two, "wells-of-two", "wells of two"},
    {Feature::deep_wells, "deep-wells", "deep wells"},
    {Feature::danger_cells, "danger-zone", "danger zone"},
    {Feature::total_height, "mean-height", "mean height"},
    {Feature::lines, "lines", "lines"},
    {Feature::nearly_full_rows, "nearly-full-rows", "nearly full rows"},
}};
constexpr int kLinesTerm = 6;
static_assert(kTermInfo[kLinesTerm].feature == Feature::lines);

constexpr FeatureSet kFeatures = [] {
  FeatureSet features;
  for (const TermInfo& term : kTermInfo) features.insert(term.feature);
  return features;
}();

constexpr int kWeightLimit = 30'000;
constexpr Value kTopOut = -(1 << 29);

/// The last placement of a pair, which is the one whose board is judged.
struct Ending {
  Board board;  ///< That it falls on.
  Pose placement;
  int earlier_lines = 0;
  Value value = kTopOut;
};

/// The best of `placements` on `board`, after `earlier_lines`.
Ending best_ending(const Board& board, std::span<const Pose> placements, int earlier_lines,
                   std::span<const WeightedFeature> weights) {
  Ending best = {board, {}, earlier_lines};
  for_each_batch(board, placements, [&](std::size_t first, const Afterstates& boards) {
    Lanes<std::int32_t> sums;
    weigh(Features(boards, kFeatures), weights, sums);
    for (int i = 0; i < boards.size(); ++i) {
      const Value value = sums[i] + earlier_lines * weights[kLinesTerm].weight;
      if (value <= best.value) continue;
      best.placement = placements[first + i];
      best.value = value;
    }
  });
  return best;
}

/// The best way to go on from `placement`. Until the preview shows, it is judged alone.
Ending ending_after(const Observation& seen, Pose placement,
                    std::span<const WeightedFeature> weights) {
  if (!seen.preview) return best_ending(seen.board, {&placement, 1}, 0, weights);
  Board board = seen.board;
  board.add(placement);
  const int lines = board.clear_full_rows();
  const ByCharge reach = reach_for(seen, board, *seen.preview, gravity_after(seen, lines));
  return best_ending(board, any_charge(reach).list(*seen.preview), lines, weights);
}

}  // namespace

ClassicAgent::ClassicAgent(std::string_view weights, std::string_view name) {
  WeightsReader reader(weights, name, "classic");
  low_height_ = reader.number("low-stack", 0, kHeight - 1);
  high_height_ = reader.number("high-stack", low_height_ + 1, kHeight);
  for (int term = 0; term < kTerms; ++term) {
    const auto& [feature, key, shown] = kTermInfo[term];
    const std::vector<int> pair = reader.table(key, 2, kWeightLimit);
    low_[term] = {feature, static_cast<std::int16_t>(pair[0])};
    high_[term] = {feature, static_cast<std::int16_t>(pair[1])};
  }
  push_cost_ = reader.number("push-cost", 0, kWeightLimit);
  reader.finish();
}

ClassicAgent::Weights ClassicAgent::weights_for(const Board& board) const {
  const int risen = std::clamp(board.height(), low_height_, high_height_) - low_height_;
  Weights weights = low_;
  for (int term = 0; term < kTerms; ++term) {
    weights[term].weight +=
        (high_[term].weight - low_[term].weight) * risen / (high_height_ - low_height_);
  }
  return weights;
}

void ClassicAgent::rate(const Observation& seen, std::span<const Pose> placements,
                        std::span<Value> values) const {
  const Weights weights = weights_for(seen.board);
  for (std::size_t i = 0; i < placements.size(); ++i) {
    values[i] = ending_after(seen, placements[i], weights).value;
  }
}

std::vector<Term> ClassicAgent::explain(const Observation& seen, Pose placement,
                                        Value value) const {
  if (value == kTopOut) return {{"top-out", value}};
  const Weights weights = weights_for(seen.board);
  const Ending ending = ending_after(seen, placement, weights);
  const Features features(Afterstates(ending.board, {&ending.placement, 1}), kFeatures);
  std::vector<Term> terms;
  for (int term = 0; term < kTerms; ++term) {
    const auto [feature, weight] = weights[term];
    const int earlier = feature == Feature::lines ? ending.earlier_lines : 0;
    terms.push_back({std::string(kTermInfo[term].name), weight * (features[feature][0] + earlier)});
  }
  return terms;
}

}  // namespace yokotame
