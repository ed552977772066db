#pragma once

#include "app/session/track.hpp"

namespace yokotame::app {

/// The AI at one lever, with its own copy of the wells, so that it can play on another thread.
class Autopilot {
 public:
  /// Takes over at the end of `track`.
  explicit Autopilot(const Track& track);

  /// Plays up to the next search, so that no move that is ready waits behind one. Each frame is a
  /// move for each well in turn.
  std::vector<Move> play_batch();
  bool over() const { return any_over(wells_); }

 private:
  /// A frame on which the AI may have had no plan, and the inputs from there on.
  struct RunUp {
    std::vector<Moment> wells;
    std::vector<Input> inputs{};
  };

  bool will_think() const;
  Input next_input(std::span<const Moment> wells, std::span<PilotMemory> memories);
  std::optional<std::vector<PilotMemory>> rehearse(RunUp run_up);
  void recover_plan();
  void play_frame(std::vector<Move>& moves);

  std::vector<Moment> wells_;
  std::vector<PilotMemory> memories_;  // What the next input is chosen from.
  std::shared_ptr<const AnyPilot> pilot_;
  std::optional<wells::MatchPilot> match_pilot_;
  Pins pins_;
  std::vector<RunUp> run_ups_;  // Longest first, if it takes over from a movie.
};

}  // namespace yokotame::app
