#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "app/session/autopilot.hpp"

namespace yokotame::app {

/// Lets the AI work a lever on another thread, some way ahead of what is shown. Its moves depend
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

  /// Waits until take() has a frame, or the deadline passes.
  bool ready(Deadline deadline);
  /// Adds the next frame to the track that it follows.
  void take(Track& track);
  /// What the AI decides for one of its wells before the next frame, if that is ready.
  std::optional<PilotMemory> next_decision(int well) const;
  /// Whether the next move is still being worked out.
  bool thinking() const;

 private:
  void work();

  // Only the caller's thread uses these two.
  bool following_ = false;
  std::deque<Move> taken_;

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::condition_variable made_move_;
  std::shared_ptr<Autopilot> job_;  // Null when there is nothing to play.
  std::deque<Move> moves_;          // Whole frames, each a move for every well.
  std::size_t wells_ = 1;
  std::size_t lead_ = 1;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace yokotame::app
