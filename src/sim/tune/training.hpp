#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "ai/agents.hpp"
#include "sim/tune/learner.hpp"
#include "sim/tune/self_play.hpp"

namespace yokotame::tune {

/// What `survive` or `score` is trained to want.
Rewards rewards_of(AgentKind kind);

/// A network that learns from its own games: each step moves its value of a few thousand boards
/// toward what one ply of search says of them.
class Training {
 public:
  /// Goes on from `from`, rewards and all, or starts from random weights if that is null.
  Training(AgentKind kind, const Skill& skill, const Evaluator* from, std::uint64_t seed,
           int threads);

  /// How much of the schedule has gone by, from 0 to 1, or nothing to pause. Steps shrink with it.
  using Schedule = std::function<std::optional<double>()>;

  /// Takes steps until the schedule pauses. `tick` is as for parallel_for().
  void run(const Schedule& schedule, const std::function<void()>& tick = {});

  const Evaluator& evaluator() const { return *evaluator_; }
  std::int64_t samples() const;

 private:
  /// The part of a step that one thread does.
  struct Shard {
    std::vector<SelfPlay> games;
    Parameters gradient;
    std::int64_t samples = 0;
  };

  void add_gradients(Shard& shard) const;
  void step(double share);

  std::unique_ptr<Evaluator> evaluator_;
  Learner learner_;
  double first_rate_;
  std::vector<Shard> shards_;
};

struct TrialResult {
  Record total;
  std::vector<double> scores;  ///< The reward of each game.
};

/// Plays about `pieces` placements with no look-ahead, and scores them by `rewards`. Every
/// evaluator gets the same games. Throws Stopped once `stop` is set.
TrialResult trial(const Evaluator& evaluator, const Rewards& rewards, const Skill& skill,
                  std::int64_t pieces, int threads, const std::atomic<bool>* stop = nullptr);

}  // namespace yokotame::tune
