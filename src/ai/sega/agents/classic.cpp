#include "ai/sega/agents/classic.hpp"

#include "ai/sega/agents/foresight.hpp"

namespace yokotame {
namespace {

constexpr Value kTopOut = -(1 << 29);

/// What the first piece of a pair adds to a feature by clearing `lines`.
int earlier_count(Feature feature, int lines) {
  if (feature == Feature::tetrises) return lines == 4 ? 1 : 0;
  return feature == Feature::lines ? lines : 0;
}

/// The last placement of a pair, which is the one whose board is judged.
struct Ending {
  Board board;  ///< That it falls on.
  Pose placement;
  int earlier_lines = 0;
  Value value = kTopOut;
};

/// The terms that are in use, with their weights for the stack that is seen.
class PairSearch {
 public:
  PairSearch(const ClassicWeights& weights, const Observation& seen) : seen_(seen) {
    for (std::size_t term = 0; term < kClassicTerms.size(); ++term) {
      if (weights.terms[term] == std::array{0, 0}) continue;
      const Feature feature = kClassicTerms[term].feature;
      features_.insert(feature);
      terms_.push_back(
          {feature, static_cast<std::int16_t>(weights.weight_at(term, seen.board.height()))});
    }
  }

  /// The best way to go on from `placement`. Until the preview shows, it is judged alone.
  Ending ending_after(Pose placement) const {
    if (!seen_.preview) return best_ending(seen_.board, {&placement, 1}, 0);
    Board board = seen_.board;
    board.add(placement);
    const int lines = board.clear_full_rows();
    const ByCharge reach = reach_for(seen_, board, *seen_.preview, gravity_after(seen_, lines));
    return best_ending(board, any_charge(reach).list(*seen_.preview), lines);
  }

  std::vector<Term> terms_of(const Ending& ending) const {
    const Features features(Afterstates(ending.board, {&ending.placement, 1}), features_);
    std::vector<Term> terms;
    terms.reserve(terms_.size());
    for (const auto [feature, weight] : terms_) {
      terms.push_back(
          {std::ranges::find(kClassicTerms, feature, &ClassicTerm::feature)->name,
           weight * (features[feature][0] + earlier_count(feature, ending.earlier_lines))});
    }
    return terms;
  }

 private:
  /// The best of `placements` on `board`, after `earlier_lines`.
  Ending best_ending(const Board& board, std::span<const Pose> placements,
                     int earlier_lines) const {
    Value earlier = 0;
    for (const auto [feature, weight] : terms_)
      earlier += weight * earlier_count(feature, earlier_lines);
    Ending best = {board, {}, earlier_lines};
    for_each_batch(board, placements, [&](std::size_t first, const Afterstates& boards) {
      Lanes<std::int32_t> sums;
      weigh(Features(boards, features_), terms_, sums);
      for (int i = 0; i < boards.size(); ++i) {
        if (sums[i] + earlier <= best.value) continue;
        best.placement = placements[first + i];
        best.value = sums[i] + earlier;
      }
    });
    return best;
  }

  const Observation& seen_;
  FeatureSet features_;
  std::vector<WeightedFeature> terms_;
};

}  // namespace

void ClassicAgent::rate(const Observation& seen, std::span<const Pose> placements,
                        std::span<Value> values) const {
  const PairSearch search(weights_, seen);
  for (std::size_t i = 0; i < placements.size(); ++i)
    values[i] = search.ending_after(placements[i]).value;
}

std::vector<Term> ClassicAgent::explain(const Observation& seen, Pose placement,
                                        Value value) const {
  if (value == kTopOut) return {{"top-out", value}};
  const PairSearch search(weights_, seen);
  return search.terms_of(search.ending_after(placement));
}

}  // namespace yokotame
