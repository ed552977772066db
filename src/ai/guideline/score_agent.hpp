#pragma once

#include "ai/guideline/agent.hpp"
#include "ai/guideline/score_weights.hpp"

namespace yokotame::guideline {

/// A beam search through the previews and hold.
class ScoreAgent : public Agent {
 public:
  /// `effort` is the number of boards that one decision may judge. Every option is judged anyway.
  ScoreAgent(const ScoreWeights& weights, int effort) : weights_(weights), effort_(effort) {}

  std::vector<Term> explain(const Observation& seen, Placement option, Value value) const override;

 private:
  std::vector<Rating> evaluate(const Observation& seen,
                               std::span<const Placement> options) const override;

  ScoreWeights weights_;
  int effort_;
};

}  // namespace yokotame::guideline
