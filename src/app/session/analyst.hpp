#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "app/session/track.hpp"

namespace yokotame::app {

/// What an agent and a hand make of one position.
struct Analysis {
  /// How much is worked out. Each depth includes those before it.
  enum class Depth : std::uint8_t {
    choices,  ///< The candidates, and the way to the best.
    paths,    ///< The way to every candidate.
    reach,    ///< What each hand can reach.
  };

  struct Choice {
    Candidate candidate;
    std::optional<Plan> plan{};  ///< From `moment`. The naive hand has none.
  };

  /// A placement, and the hands that can reach it.
  struct Reach {
    Pose placement;
    bool tas = false;
    bool mash = false;
    bool human = false;
  };

  Moment moment;
  Stint stint;
  Depth depth = Depth::choices;
  std::vector<Choice> choices{};  ///< Best first.
  std::vector<Reach> reach{};     ///< With the straight drops that no hand can make.
};

/// Fills in the choices and reach of `analysis` from its other members.
void analyse(Analysis& analysis);

/// Works out analyses on another thread. Only the latest request counts.
class Analyst {
 public:
  Analyst() = default;
  Analyst(const Analyst&) = delete;
  Analyst& operator=(const Analyst&) = delete;
  ~Analyst();

  /// Asks for an analysis, and returns the latest one if it is of the same piece. While the game
  /// is `moving`, one for each phase of a piece is enough, and only a few a second are made.
  std::shared_ptr<const Analysis> ask(const Moment& moment, const Stint& stint,
                                      Analysis::Depth depth, bool moving);
  /// Whether an answer is on its way, or has come since the last call or ask().
  bool busy() const;
  /// Waits for the answer that is on its way.
  void wait();

 private:
  void work();

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<Analysis> asked_;
  std::chrono::steady_clock::time_point asked_at_;
  std::shared_ptr<const Analysis> answer_;
  bool waiting_ = false;  // `asked_` has not been started.
  bool working_ = false;
  mutable bool unread_ = false;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace yokotame::app
