#pragma once

#include <functional>

#include "ai/sega/eval/evaluator.hpp"

namespace yokotame {

/// Searches with a learned value. `survive` and `score` are this agent with different rewards.
class LearnedAgent : public Agent {
 public:
  /// Gives the evaluator for a hand of some skill.
  using Evaluators = std::function<const Evaluator&(const Skill&)>;

  /// What to judge with, and how hard to search.
  struct Policy {
    Evaluators evaluators;
    int effort = 0;
  };

  /// Once the score counter has stopped, `careful` takes over whenever the stack is high.
  LearnedAgent(Policy usual, Policy careful, Value push_cost);

  void rate(const Observation& seen, std::span<const Pose> placements,
            std::span<Value> values) const override;
  void forecast(const Observation& seen, std::span<const Pose> placements,
                std::span<Outlook> outlooks) const override;
  std::vector<Term> explain(const Observation& seen, Pose placement, Value value) const override;
  Value push_cost() const override { return push_cost_; }

 private:
  const Policy& policy_for(const Observation& seen) const;

  Policy usual_;
  Policy careful_;
  Value push_cost_;
};

}  // namespace yokotame
