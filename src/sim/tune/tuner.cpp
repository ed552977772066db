#include "sim/tune/tuner.hpp"

#include <algorithm>
#include <chrono>
#include <limits>

#include "ai/sega/eval/evaluator_file.hpp"
#include "sim/tune/training.hpp"

namespace yokotame::tune {
namespace {

/// Where a network puts its well is settled in its first seconds, and a poor choice is never
/// undone. So a few rivals each get a short schedule, and the best goes on.
constexpr int kRivals = 3;
constexpr double kRivalShare = 0.02;

constexpr int kRounds = 12;
constexpr double kCheckpointSeconds = 10;
constexpr double kTrialPiecesPerSecond = 150;  // Of the budget: trials take a few percent of it.
constexpr int kMostInt = std::numeric_limits<int>::max();

class Tuner {
 public:
  Tuner(const Job& job, const Watcher& watcher)
      : job_(job),
        watcher_(watcher),
        trial_pieces_(static_cast<int>(std::clamp(job.seconds * kTrialPiecesPerSecond, 1e3, 1e6))) {
  }

  bool run() {
    std::unique_ptr<Evaluator> start = load_checkpoint();
    if (!start && !job_.from.empty()) {
      start = parse_evaluator(read_file(job_.from, kMaxWeightsBytes), job_.from.string(),
                              name_of(job_.kind));
      judge(*start);
    }
    if (!start) start = best_rival();

    // A resumed run must not replay the games of the first.
    Training training(job_.kind, start.get(),
                      seed_for(kRivals + static_cast<int>(seconds() * 1000)), job_.threads);
    do {
      const double round_end = std::min(job_.seconds, seconds() + job_.seconds / kRounds);
      while (seconds() < round_end && !stopped()) {
        train(training, 0, job_.seconds, std::min(round_end, seconds() + kCheckpointSeconds));
        save_checkpoint(training.evaluator());
      }
      judge(training.evaluator());
    } while (seconds() < job_.seconds && !stopped());

    if (stopped()) {
      save_checkpoint(training.evaluator());
      return false;
    }
    std::error_code ignored;
    std::filesystem::remove(checkpoint_path(job_), ignored);
    return true;
  }

 private:
  double seconds() const {
    return earlier_seconds_ +
           std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
  }

  bool stopped() const { return watcher_.stop != nullptr && *watcher_.stop; }

  std::uint64_t seed_for(int part) const { return Random::at(job_.seed, part).next(); }

  /// Trains until `pause`, on a schedule that runs from `begin` to `end`.
  void train(Training& training, double begin, double end, double pause) {
    const std::int64_t before = training.samples();
    const auto schedule = [&]() -> std::optional<double> {
      if (seconds() >= pause || stopped()) return std::nullopt;
      return (seconds() - begin) / (end - begin);
    };
    training.run(schedule, [this] { watcher_.progress(seconds() / job_.seconds); });
    samples_ += training.samples() - before;
  }

  std::unique_ptr<Evaluator> best_rival() {
    std::unique_ptr<Evaluator> best;
    for (int rival = 0; rival < kRivals && !(best && stopped()); ++rival) {
      Training training(job_.kind, nullptr, seed_for(rival), job_.threads);
      const double end = seconds() + job_.seconds * kRivalShare;
      train(training, seconds(), end, end);
      if (!judge(training.evaluator())) continue;
      best = std::make_unique<Evaluator>(training.evaluator());
      save_checkpoint(*best);
    }
    return best;
  }

  /// Plays the trial games, and writes the weights out if they are the best yet.
  bool judge(const Evaluator& evaluator) {
    const Record record = trial(evaluator, trial_pieces_, job_.threads);
    const auto merit = static_cast<int>(
        std::clamp<std::int64_t>(record.reward * 100 / record.pieces, 1 - kMostInt, kMostInt));
    const bool best = merit > best_merit_;
    if (best) {
      best_merit_ = merit;
      WeightsWriter writer(name_of(job_.kind));
      write_evaluator(writer, evaluator);
      write_file(job_.out, writer.finish());
    }
    watcher_.round({seconds(), samples_, record, best});
    return best;
  }

  void save_checkpoint(const Evaluator& evaluator) const {
    WeightsWriter writer(name_of(job_.kind));
    writer.number("checkpoint-seconds", static_cast<int>(seconds()));
    writer.number("trial-pieces", trial_pieces_);
    writer.number("best-merit", best_merit_);
    write_evaluator(writer, evaluator);
    write_file(checkpoint_path(job_), writer.finish());
  }

  std::unique_ptr<Evaluator> load_checkpoint() {
    const std::filesystem::path path = checkpoint_path(job_);
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) return nullptr;
    WeightsReader reader(read_file(path, kMaxWeightsBytes), path.string(), name_of(job_.kind));
    earlier_seconds_ = reader.number("checkpoint-seconds", 0, kMostInt);
    trial_pieces_ = reader.number("trial-pieces", 1, kMostInt);
    best_merit_ = reader.number("best-merit", -kMostInt, kMostInt);
    if (!std::filesystem::exists(job_.out, ignored)) best_merit_ = -kMostInt;
    auto evaluator = read_evaluator(reader);
    reader.finish();
    return evaluator;
  }

  const Job& job_;
  const Watcher& watcher_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  double earlier_seconds_ = 0;
  int trial_pieces_;
  int best_merit_ = -kMostInt;  // The mean reward of a piece, in hundredths.
  std::int64_t samples_ = 0;
};

}  // namespace

std::filesystem::path checkpoint_path(const Job& job) {
  return std::filesystem::path(job.out) += ".checkpoint";
}

bool run(const Job& job, const Watcher& watcher) {
  return Tuner(job, watcher).run();
}

}  // namespace yokotame::tune
