#pragma once

#include <vector>

#include "session/frame_state.hpp"

/// The games that the tour shows. The AI's hands play them on the engine; nothing is staged but the
/// positions, and the place that each first piece is sent to.
namespace yokotame {

/// One game of the tour, and what happened to its first piece. A frame of 0 is never.
struct Take {
  Hand hand = Hand::human;
  Pose target;
  std::vector<FrameState> frames{};  ///< By frame, from 0.

  int push_frame = 0;     ///< The lever first went sideways.
  int charged_frame = 0;  ///< The charge was first full.
  int spawn_frame = 0;
  int landing_frame = 0;
  int blocked_frame = 0;  ///< The stack, not a wall, first stopped a shift.
  int last_move_frame = 0;
  int lock_frame = 0;

  int last_frame() const { return static_cast<int>(frames.size()) - 1; }
  /// The game stands still after its last frame.
  const FrameState& at(int frame) const { return frames[std::min(frame, last_frame())]; }
  const sega::State& state(int frame) const { return at(frame).game.as<sega::Game>().state(); }
  /// All that the hand did with the first piece.
  const Effects::Handling& handling() const { return at(lock_frame).effects.handling; }
  Pose locked_pose() const { return state(lock_frame).active.pose; }
};

/// At top speed, an I must cross a tall stack to the right wall. Only the naive hand's game is
/// played to its end.
Take play_to_the_wall(Hand hand);

/// At top speed, a T must go into a notch that it can reach only after it has landed.
Take play_into_the_notch();

}  // namespace yokotame
