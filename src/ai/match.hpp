#pragma once

#include <span>
#include <vector>

#include "ai/mode.hpp"

namespace yokotame {

/// The wells on one lever, and what their controller remembers of each. A solo game is a match of
/// one well. A copy is a save state.
class Match {
 public:
  Match() = default;
  Match(const Setup& setup, int wells);
  /// Goes on from games that are under way.
  Match(std::vector<AnyGame> games, std::vector<ControllerMemory> memories);

  /// Gives every well the same input.
  void step(Input input);
  /// The controller's input for the next frame. It may change the memories.
  Input ask(Controller& controller) { return controller.next_input(states_, memories_); }
  /// ask(), then step().
  Input play_frame(Controller& controller);

  int wells() const { return static_cast<int>(games_.size()); }
  std::span<const AnyState> states() const { return states_; }
  std::span<ControllerMemory> memories() { return memories_; }
  std::span<const ControllerMemory> memories() const { return memories_; }
  /// Of the latest frame.
  std::span<const Events> events() const { return events_; }
  /// Whether the latest frame locked this well's piece elsewhere than was meant.
  bool misplaced(int well) const { return (misplaced_ >> well & 1) != 0; }

  /// The wells stop together, as soon as any tops out.
  bool topped_out() const;
  /// The most pieces that a well has placed.
  std::int64_t most_pieces() const;
  std::int64_t frames() const;
  void forget_plans();

 private:
  friend struct MemberAccess;
  void members(auto visit) { visit(games_, states_, memories_, events_, misplaced_); }

  std::vector<AnyGame> games_;
  std::vector<AnyState> states_;  // Copies, because a controller must not see a game's piece list.
  std::vector<ControllerMemory> memories_;
  std::vector<Events> events_;
  unsigned misplaced_ = 0;  // A bit for each well.
};

}  // namespace yokotame
