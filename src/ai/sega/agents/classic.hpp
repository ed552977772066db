#pragma once

#include "ai/sega/classic_weights.hpp"
#include "yokotame/agent.hpp"

namespace yokotame {

/// Tries every pair of placements for this piece and the next, and takes the best by a weighted
/// sum of terms.
class ClassicAgent : public Agent {
 public:
  explicit ClassicAgent(const ClassicWeights& weights) : weights_(weights) {}

  void rate(const Observation& seen, std::span<const Pose> placements,
            std::span<Value> values) const override;
  std::vector<Term> explain(const Observation& seen, Pose placement, Value value) const override;
  Value push_cost() const override { return weights_.push_cost; }

 private:
  ClassicWeights weights_;
};

}  // namespace yokotame
