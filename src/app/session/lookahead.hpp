#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "app/session/track.hpp"

namespace yokotame::app {

/// Lets the AI play a well on another thread, some way ahead of what is shown. Its moves depend
/// only on where it started, so the game is the same however the threads run.
class Lookahead {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  Lookahead() = default;
  Lookahead(const Lookahead&) = delete;
  Lookahead& operator=(const Lookahead&) = delete;
  ~Lookahead();

  /// Plays on from the end of `track`, unless it is doing so already.
  void follow(const Track& track);
  /// Throws away the moves not yet taken.
  void cancel();
  /// How many frames it may run ahead.
  void set_lead(std::size_t frames);

  /// Waits until take() has a move, or the deadline passes.
  bool ready(Deadline deadline);
  Move take();
  /// What the AI decides before the next move, if that is ready and it decides anything.
  std::optional<PilotMemory> next_decision() const;
  /// Whether the next move is still being worked out.
  bool thinking() const;

 private:
  struct Job;

  void work();

  // Only the caller's thread uses these two.
  bool following_ = false;
  std::deque<Move> taken_;

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::condition_variable made_move_;
  std::shared_ptr<Job> job_;  // Null when there is nothing to play.
  std::deque<Move> moves_;
  std::size_t lead_ = 1;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace yokotame::app
