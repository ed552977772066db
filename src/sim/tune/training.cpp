#include "sim/tune/training.hpp"

#include <algorithm>
#include <barrier>

#include "game/sega/rules.hpp"
#include "platform/parallel.hpp"
#include "platform/stop.hpp"

namespace yokotame::tune {
namespace {

/// Games played side by side, so that the boards of one step are unlike each other.
constexpr int kGames = 2048;
constexpr int kMostShards = 16;
constexpr int kGamesPerSideSample = 3;
constexpr int kCalmHeight = 11;
constexpr double kFirstRate = 1e-3;
constexpr double kFirstRateGoingOn = 5e-4;
constexpr double kLastRate = 3e-6;

Exploration exploration_of(AgentKind kind) {
  if (kind == AgentKind::score) return {.restart_empty = 50, .restart_messy = 15, .misdrop = 15};
  return {.restart_empty = 10, .restart_messy = 300, .misdrop = 500};
}

/// Every line costs what a tetris earns for one, so the network learns the points that it will
/// lose by clearing less. Each piece is paid about that loss back, which keeps values near zero.
Rewards score_rewards() {
  constexpr Value kPerPiece = 150;
  constexpr int kSafeHeight = 14;
  const auto points = [](int lines, bool all_clear) {
    return sega::clear_points(lines, sega::kTopSpeedLevel, all_clear);
  };
  Rewards rewards = {.top_out = -400'000, .push = -kUsualPushCost, .horizon_bits = 7};
  for (int lines = 1; lines <= 4; ++lines) {
    rewards.clear[lines] = points(lines, false) - lines * points(4, false) / 4;
    rewards.all_clear[lines] = points(lines, true) - points(lines, false);
  }
  for (int height = 0; height <= kHeight; ++height) {
    const int excess = std::max(0, height - kSafeHeight);
    rewards.height[height] = kPerPiece - 28 * excess * excess * excess;
  }
  return rewards;
}

/// A good player tops out too rarely to learn from, so height stands in for the risk.
Rewards survive_rewards() {
  Rewards rewards = {.top_out = -150'000, .push = -kUsualPushCost, .horizon_bits = 5};
  for (int height = 0; height <= kHeight; ++height)
    rewards.height[height] = 100 - height * height * height;
  return rewards;
}

}  // namespace

Rewards rewards_of(AgentKind kind) {
  return kind == AgentKind::score ? score_rewards() : survive_rewards();
}

Training::Training(AgentKind kind, const Skill& skill, const Evaluator* from, std::uint64_t seed,
                   int threads)
    : evaluator_(std::make_unique<Evaluator>()),
      learner_(from != nullptr ? Learner(from->network) : Learner(seed)),
      first_rate_(from != nullptr ? kFirstRateGoingOn : kFirstRate),
      shards_(std::min(threads > 0 ? threads : default_threads(), kMostShards)) {
  evaluator_->rewards = from != nullptr ? from->rewards : rewards_of(kind);
  if (from != nullptr) {
    evaluator_->network.window = from->network.window;
    evaluator_->calm_height = from->calm_height;
  }
  if (kind == AgentKind::score) {
    evaluator_->calm_height = evaluator_->calm_height.value_or(kCalmHeight);
    // The wider inputs gain a few lines and triple the file, so only the flawless hand has them.
    if (!skill.is_fallible()) evaluator_->network.window = net::Window::four;
  }
  learner_.round_into(evaluator_->network);
  for (int game = 0; game < kGames; ++game) {
    shards_[game % shards_.size()].games.emplace_back(Random::at(seed, game).next(), skill,
                                                      exploration_of(kind));
  }
}

void Training::add_gradients(Shard& shard) const {
  const auto learn = [&](const Sample& sample) {
    learner_.add_gradient(evaluator_->network,
                          net::inputs_of(sample.board, evaluator_->network.window), sample.piece,
                          sample.target, shard.gradient);
    ++shard.samples;
  };
  Record unused;
  for (SelfPlay& game : shard.games) {
    learn(game.play(*evaluator_, evaluator_->rewards, unused));
    if (shard.samples % (kGamesPerSideSample + 1) == 0) learn(game.side_sample(*evaluator_));
  }
}

void Training::run(const Schedule& schedule, const std::function<void()>& tick) {
  std::optional<double> share = schedule();
  std::barrier all_done(std::ssize(shards_), [&]() noexcept {
    step(*share);
    share = schedule();
  });
  const auto work = [&](std::size_t shard) {
    while (share) {
      add_gradients(shards_[shard]);
      all_done.arrive_and_wait();
    }
  };
  parallel_for(shards_.size(), std::ssize(shards_), work, tick);
}

void Training::step(double share) {
  Parameters& total = shards_.front().gradient;
  for (Shard& shard : std::span(shards_).subspan(1)) {
    std::ranges::transform(total.all, shard.gradient.all, total.all.begin(), std::plus());
    std::ranges::fill(shard.gradient.all, 0);
  }
  learner_.step(total, static_cast<float>(std::max(kLastRate, first_rate_ * (1 - share))));
  learner_.round_into(evaluator_->network);
}

std::int64_t Training::samples() const {
  std::int64_t samples = 0;
  for (const Shard& shard : shards_) samples += shard.samples;
  return samples;
}

TrialResult trial(const Evaluator& evaluator, const Rewards& rewards, const Skill& skill,
                  std::int64_t pieces, int threads, const std::atomic<bool>* stop) {
  std::array<Record, kMostShards> records{};
  parallel_for(records.size(), threads, [&](std::size_t i) {
    const StopScope scope(stop);
    SelfPlay game(i, skill, {});
    Record record;
    while (record.pieces * kMostShards < pieces) {
      throw_if_stopped();
      game.play(evaluator, rewards, record);
    }
    records[i] = record;
  });
  TrialResult result;
  for (const Record& record : records) {
    result.total += record;
    result.scores.push_back(static_cast<double>(record.reward));
  }
  return result;
}

}  // namespace yokotame::tune
