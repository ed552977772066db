#pragma once

#include <vector>

#include "ai/sega/hand_limits.hpp"
#include "ai/sega/reach/collision_map.hpp"
#include "game/sega/motion.hpp"

namespace yokotame {

/// A piece in play and the hand on the controls: all that the coming frames depend on.
struct SearchState {
  sega::Falling piece;
  HandMemory hand;

  /// An input with this lever and, if asked for, a press of a button that is up.
  Input input(Lever lever, bool press) const {
    const int up = ~hand.input.buttons & (kButtonA | kButtonB | kButtonC);
    return {lever, static_cast<std::uint8_t>(press ? up & -up : 0)};
  }

  bool can_press(const HandLimits& limits) const {
    return hand.may_press(limits) && input(Lever::neutral, true).buttons != 0;
  }

  /// Plays one frame, as the engine would.
  sega::Events play(const CollisionMap& space, int gravity, Input next) {
    sega::Events events;
    sega::steer(space, piece.pose, next.lever, hand.held_with(next.lever),
                is_press(hand.input, next), events);
    sega::fall_and_lock(space, piece, next.lever, gravity, events);
    hand.record(next, events.repeated);
    return events;
  }
};

/// One way to spend what is left of a delay, the spawn frame included: the lever stays where it
/// is, then rests, then goes to `lever`. With a piece already in play, all three counts are zero.
struct EntryPlan {
  int keep = 0;
  int rest = 0;
  int hold = 0;
  Lever lever = Lever::neutral;
  SearchState stance{};  ///< After those frames.
  bool locked = false;   ///< Down locked the piece as it appeared.
};

/// The problem that the planner is set, read from any state of the engine.
class Start {
 public:
  Start(const sega::State& state, const HandMemory& memory, Hand hand);

  const CollisionMap& space() const { return space_; }
  int gravity() const { return gravity_; }
  Hand hand() const { return hand_; }
  /// One for each stance that the hand can start from, less those that another one outdoes.
  /// Empty if the piece cannot appear.
  const std::vector<EntryPlan>& openings() const { return openings_; }

  /// Whether the hand ends an opening at rest or fully charged, free to act on a new piece.
  /// These are the starts that quick_reach() assumes.
  bool is_settled(const EntryPlan& opening) const;

  std::vector<Input> inputs(const EntryPlan& opening) const;

 private:
  void add_openings(int frames);
  void add(int keep, int rest, int hold, Lever lever);

  CollisionMap space_;
  int gravity_;
  Hand hand_;
  HandMemory memory_;
  std::vector<EntryPlan> openings_;
};

/// The piece in play or, during a delay, the one about to appear.
inline Piece piece_to_place(const sega::State& state) {
  return state.phase == sega::Phase::active ? state.active.pose.piece : state.next;
}

/// The board that it falls on.
inline Board board_to_place_on(const sega::State& state) {
  Board board = state.stack.board();
  board.clear_full_rows();
  return board;
}

}  // namespace yokotame
