#pragma once

#include <deque>
#include <exception>

#include "session/autopilot.hpp"

namespace yokotame {

/// Lets the AI work a lever in the background, some way ahead of what is shown. Its inputs depend
/// only on where it started, so the game is the same however soon they come.
class Lookahead {
 public:
  /// Plays on from the end of `track`, unless it is doing so already.
  void follow(const Track& track);
  /// Stops, and throws away the frames not yet taken.
  void stop();
  /// Collects what has been played, and asks for more unless `lead` frames are ready. With none
  /// ready, it waits until `deadline`. Throws JobError.
  void poll(std::int64_t lead, Time deadline = {});

  bool ready() const { return !records_.empty(); }
  /// Whether the next frame is still being worked out.
  bool thinking() const { return autopilot_ && !ready(); }
  /// Adds the next frame, which must be ready, to the track that it follows.
  void take(Track& track);
  /// What the AI decides for one of its wells before the next frame, if that is ready.
  std::optional<ControllerMemory> next_decision(int well) const;

 private:
  void collect(PlayedFrames frames);

  std::exception_ptr failure_;
  bool following_ = false;
  std::optional<Autopilot> autopilot_;  // Nothing once the game has ended.
  Job<PlayedFrames> job_;
  std::deque<InputRecord> records_;  // Whole frames, each a record for every well.
};

}  // namespace yokotame
