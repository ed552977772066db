#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

#include "ai/agents.hpp"
#include "formats/weights.hpp"

/// What every tuner shares: its settings, and the care of its files. Failures throw FileError.
namespace yokotame::tune {

struct Job {
  AgentKind kind = AgentKind::score;  ///< `classic`, `survive` or `score`.
  Skill skill{};                      ///< Of the hand that the weights are for.
  std::filesystem::path out;          ///< Gets the best weights so far.
  std::filesystem::path from{};       ///< Weights to go on from, if not the tuner's usual ones.
  double seconds = 30 * 60;           ///< Counting those of the runs that a checkpoint carries on.
  int threads = 0;
  std::uint32_t seed = 0;
  /// The settings, besides the skill, that say which weights are better, such as a hand and a goal.
  std::string purpose{};
  const std::atomic<bool>* stop = nullptr;
  /// Is told what became of a checkpoint.
  std::function<void(const std::string&)> notice = [](const std::string&) {};

  bool stopped() const { return stop != nullptr && *stop; }
};

struct Result {
  bool finished = false;   ///< It used all of its time.
  bool written = false;    ///< `out` has weights from this job, and not those that it had before.
  bool resumable = false;  ///< There is a checkpoint.
};

/// Where a job keeps its checkpoint: beside `out`. It is removed once the job is done.
std::filesystem::path checkpoint_path(const Job& job);

/// How some weights did in each of the trial games, which are the same for all. Higher is better.
using Scores = std::vector<double>;

/// A job's weights file and checkpoint.
class JobFiles {
 public:
  /// `owner` is the `agent:` of the checkpoint.
  JobFiles(const Job& job, std::string owner);

  /// The checkpoint to go on from, at the tuner's own tables, or null. One whose run began from
  /// other weights than the job's, or had another skill or purpose, is set aside.
  std::unique_ptr<WeightsReader> open_checkpoint();
  /// `write` adds the tuner's own tables.
  void save_checkpoint(const std::function<void(WeightsWriter&)>& write) const;

  /// The weights that are in `out`, or nothing. If there are any, set_scores() must precede
  /// offer().
  const std::string& current() const { return current_; }
  void set_scores(Scores scores) { scores_ = std::move(scores); }
  /// Writes `weights` to `out` if they did better than the current ones, and says whether it did.
  /// To replace weights that are not this job's, the 95% interval of the gain must be above zero.
  bool offer(std::string weights, Scores scores);

  /// Removes the checkpoint if the job is `finished`.
  Result close(bool finished) const;

 private:
  const Job& job_;
  std::string owner_;
  std::string current_;
  Scores scores_;
  bool written_ = false;
  int start_hash_ = 0;  // Of the weights that the first run began from; 0 for the usual ones.
};

}  // namespace yokotame::tune
