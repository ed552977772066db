#pragma once

#include "sim/tune/job.hpp"
#include "sim/tune/self_play.hpp"

namespace yokotame::tune {

/// One candidate's result on the games that all of them play.
struct Round {
  double seconds = 0;
  std::int64_t samples = 0;  ///< Since this run began.
  Record trial;
  std::string_view note;  ///< "saved", "to beat" for the weights that `out` had, or nothing.
};

struct Watcher {
  std::function<void(double share)> progress = [](double) {};
  std::function<void(const Round&)> round = [](const Round&) {};
};

/// Trains a network until the time is used: from the checkpoint, the job's weights or random ones.
/// Throws FileError.
Result train_network(const Job& job, const Watcher& watcher = {});

}  // namespace yokotame::tune
