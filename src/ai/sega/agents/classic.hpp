#pragma once

#include <string_view>

#include "ai/sega/eval/features.hpp"
#include "yokotame/agent.hpp"

namespace yokotame {

/// Tries every pair of placements for this piece and the next, and takes the best by a weighted
/// sum of eight terms.
class ClassicAgent : public Agent {
 public:
  static constexpr int kTerms = 8;

  /// Reads a weights file; messages call it `name`. Throws FileError.
  ClassicAgent(std::string_view weights, std::string_view name);

  void rate(const Observation& seen, std::span<const Pose> placements,
            std::span<Value> values) const override;
  std::vector<Term> explain(const Observation& seen, Pose placement, Value value) const override;
  Value push_cost() const override { return push_cost_; }

 private:
  using Weights = std::array<WeightedFeature, kTerms>;

  /// The weights slide from `low_` to `high_` as the stack rises.
  Weights weights_for(const Board& board) const;

  Weights low_{};
  Weights high_{};
  int low_height_ = 0;
  int high_height_ = 0;
  Value push_cost_ = 0;
};

}  // namespace yokotame
