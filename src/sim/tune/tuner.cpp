#include "sim/tune/tuner.hpp"

#include <algorithm>
#include <limits>

#include "ai/sega/eval/evaluator_file.hpp"
#include "platform/clock.hpp"
#include "platform/stop.hpp"
#include "sim/tune/training.hpp"

namespace yokotame::tune {
namespace {

/// Where a network puts its well is settled in its first seconds, and a poor choice is never
/// undone. So a few random starts each get a short schedule, and the best goes on.
constexpr int kRandomStarts = 3;
constexpr double kRandomStartShare = 0.02;

constexpr int kRounds = 12;
constexpr double kCheckpointSeconds = 10;
constexpr double kTrialPiecesPerSecond = 150;  // Of the budget: trials take a few percent of it.
constexpr int kMostInt = std::numeric_limits<int>::max();

class NetworkTuner {
 public:
  NetworkTuner(const Job& job, const Watcher& watcher)
      : job_(job),
        watcher_(watcher),
        files_(job, std::string(name_of(job.kind))),
        trial_pieces_(static_cast<int>(std::clamp(job.seconds * kTrialPiecesPerSecond, 1e3, 1e6))) {
  }

  Result run() {
    const auto current = files_.current().empty() ? nullptr : parsed(files_.current(), job_.out);
    std::unique_ptr<Evaluator> start;
    if (!job_.from.empty()) start = parsed(read_file(job_.from, kMaxWeightsBytes), job_.from);
    std::unique_ptr<Evaluator> resumed = load_checkpoint();
    const bool fresh = !resumed;
    if (resumed) start = std::move(resumed);
    rewards_ = start ? start->rewards : rewards_of(job_.kind);
    try {
      if (current) {
        const TrialResult result = play_trial(*current);
        files_.set_scores(result.scores);
        watcher_.round({seconds(), samples_, result.total, "to beat"});
      }
      if (start && fresh) offer(*start);
      train_from(start ? *start : *best_random_start());
    } catch (const Stopped&) {
      return files_.close(false);
    }
    return files_.close(true);
  }

 private:
  double seconds() const { return earlier_seconds_ + in_seconds(steady_time() - began_); }

  std::uint64_t seed_for(int part) const { return Random::at(job_.seed, part).next(); }

  std::unique_ptr<Evaluator> parsed(std::string_view bytes,
                                    const std::filesystem::path& path) const {
    return parse_evaluator(bytes, utf8(path), name_of(job_.kind));
  }

  void train_from(const Evaluator& start) {
    // A resumed run must not replay the games of the first.
    Training training(job_.kind, job_.skill, &start,
                      seed_for(kRandomStarts + static_cast<int>(seconds() * 1000)), job_.threads);
    do {
      const double round_end = std::min(job_.seconds, seconds() + job_.seconds / kRounds);
      while (seconds() < round_end && !job_.stopped()) {
        train(training, 0, job_.seconds, std::min(round_end, seconds() + kCheckpointSeconds));
        save_checkpoint(training.evaluator());
      }
      offer(training.evaluator());
    } while (seconds() < job_.seconds);
  }

  /// Trains until `pause`, on a schedule that runs from `begin` to `end`.
  void train(Training& training, double begin, double end, double pause) {
    const std::int64_t before = training.samples();
    const auto schedule = [&]() -> std::optional<double> {
      if (seconds() >= pause || job_.stopped()) return std::nullopt;
      return (seconds() - begin) / (end - begin);
    };
    training.run(schedule, [this] { watcher_.progress(seconds() / job_.seconds); });
    samples_ += training.samples() - before;
  }

  std::unique_ptr<Evaluator> best_random_start() {
    std::unique_ptr<Evaluator> best;
    std::int64_t best_reward = 0;
    for (int start = 0; start < kRandomStarts; ++start) {
      Training training(job_.kind, job_.skill, nullptr, seed_for(start), job_.threads);
      const double end = seconds() + job_.seconds * kRandomStartShare;
      train(training, seconds(), end, end);
      if (!best) save_checkpoint(training.evaluator());
      const std::int64_t reward = offer(training.evaluator()).reward;
      if (!best || reward > best_reward) {
        best = std::make_unique<Evaluator>(training.evaluator());
        best_reward = reward;
      }
      save_checkpoint(*best);
    }
    return best;
  }

  /// Throws Stopped.
  TrialResult play_trial(const Evaluator& evaluator) const {
    return trial(evaluator, rewards_, job_.skill, trial_pieces_, job_.threads, job_.stop);
  }

  /// Plays the trial games, and writes the weights out if they are the best yet.
  Record offer(const Evaluator& evaluator) {
    const TrialResult result = play_trial(evaluator);
    WeightsWriter writer(name_of(job_.kind));
    write_evaluator(writer, evaluator);
    const bool saved = files_.offer(writer.finish(), result.scores);
    if (saved) save_checkpoint(evaluator);
    watcher_.round({seconds(), samples_, result.total, saved ? "saved" : ""});
    return result.total;
  }

  void save_checkpoint(const Evaluator& evaluator) const {
    files_.save_checkpoint([&](WeightsWriter& writer) {
      writer.number("checkpoint-seconds", static_cast<int>(seconds()));
      writer.number("trial-pieces", trial_pieces_);
      write_evaluator(writer, evaluator);
    });
  }

  std::unique_ptr<Evaluator> load_checkpoint() {
    const std::unique_ptr<WeightsReader> reader = files_.open_checkpoint();
    if (!reader) return nullptr;
    earlier_seconds_ = reader->number("checkpoint-seconds", 0, kMostInt);
    trial_pieces_ = reader->number("trial-pieces", 1, kMostInt);
    reader->optional_number("best-merit", -kMostInt, kMostInt);  // Older checkpoints have it.
    auto evaluator = read_evaluator(*reader);
    reader->finish();
    return evaluator;
  }

  const Job& job_;
  const Watcher& watcher_;
  JobFiles files_;
  Rewards rewards_;  // What every trial is scored by.
  Time began_ = steady_time();
  double earlier_seconds_ = 0;
  int trial_pieces_;
  std::int64_t samples_ = 0;
};

}  // namespace

Result train_network(const Job& job, const Watcher& watcher) {
  return NetworkTuner(job, watcher).run();
}

}  // namespace yokotame::tune
