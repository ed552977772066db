#pragma once

#include <atomic>
#include <filesystem>
#include <functional>

#include "ai/agents.hpp"
#include "sim/tune/self_play.hpp"

namespace yokotame::tune {

struct Job {
  AgentKind kind = AgentKind::score;  ///< `survive` or `score`.
  std::filesystem::path out;          ///< Gets the best weights so far.
  std::filesystem::path from{};       ///< Weights to go on from; if empty, random ones.
  double seconds = 30 * 60;           ///< Counting those of the runs that a checkpoint carries on.
  int threads = 0;
  std::uint32_t seed = 0;
};

/// One candidate's result on the games that all of them play.
struct Round {
  double seconds = 0;
  std::int64_t samples = 0;  ///< Since this run began.
  Record trial;
  bool best = false;
};

struct Watcher {
  const std::atomic<bool>* stop = nullptr;
  std::function<void(double share)> progress = [](double) {};
  std::function<void(const Round&)> round = [](const Round&) {};
};

/// Where a job keeps its checkpoint: beside `out`. It is removed once the job is done.
std::filesystem::path checkpoint_path(const Job& job);

/// Trains until the time is used, going on from the checkpoint if there is one. Returns whether it
/// got to the end. Throws FileError.
bool run(const Job& job, const Watcher& watcher = {});

}  // namespace yokotame::tune
