#pragma once

#include <memory>

#include "ai/sega/eval/evaluator.hpp"

namespace yokotame {

/// Searches with a learned value. `survive` and `score` are this agent with different rewards.
class LearnedAgent : public Agent {
 public:
  /// One evaluator and how hard to search with it.
  struct Policy {
    std::shared_ptr<const Evaluator> evaluator;
    int effort = 0;
  };

  /// `after_max` takes over once the score counter has stopped.
  LearnedAgent(Policy usual, Policy after_max);

  void rate(const Observation& seen, std::span<const Pose> placements,
            std::span<Value> values) const override;
  void forecast(const Observation& seen, std::span<const Pose> placements,
                std::span<Outlook> outlooks) const override;
  std::vector<Term> explain(const Observation& seen, Pose placement, Value value) const override;
  Value push_cost() const override { return -usual_.evaluator->rewards.push; }

 private:
  const Policy& policy_for(const Observation& seen) const;

  Policy usual_;
  Policy after_max_;
};

}  // namespace yokotame
