#pragma once

#include <span>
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
  sega::Events play(const CollisionMap& map, int gravity, const sega::Revision& revision,
                    Input next) {
    sega::Events events;
    sega::steer(map, revision, piece.pose, next.lever, hand.charge_with(next.lever, revision),
                is_press(hand.input, next), events);
    sega::fall_and_lock(map, piece, next.lever, gravity, events);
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
  SearchState state{};  ///< After those frames.
  bool locked = false;  ///< Down locked the piece as it appeared.
};

/// A step of a plan: one input, then the same lever with no press until the step ends.
struct PlanStep {
  Lever lever = Lever::neutral;
  bool press = false;
  std::uint8_t frames = 0;
};

/// The problem that the planner is set, read from any state of the engine.
class ReachProblem {
 public:
  ReachProblem(const sega::State& state, const HandMemory& memory, Hand hand,
               int taps = kUsualTaps);

  const CollisionMap& map() const { return map_; }
  int gravity() const { return gravity_; }
  Hand hand() const { return hand_; }
  int taps() const { return taps_; }
  const HandLimits& limits() const { return limits_; }
  int revision() const { return revision_; }
  /// The revision's row of the table.
  const sega::Revision& rules() const { return sega::revision_of(revision_); }
  /// One for each state that the hand can start from, less those that others dominate.
  /// Empty if the piece cannot appear.
  const std::vector<EntryPlan>& entries() const { return entries_; }

  /// Whether the hand ends `entry` at rest or fully charged, free to act on a new piece.
  /// These are the starts that quick_reach() assumes.
  bool is_settled(const EntryPlan& entry) const;

  /// The frames of `entry`, and then those of `steps`.
  std::vector<Input> inputs(const EntryPlan& entry, std::span<const PlanStep> steps = {}) const;

  bool is_charged(const SearchState& state) const {
    return direction(state.hand.input.lever) != 0 &&
           state.hand.charge(rules()) == rules().das_delay;
  }

  /// Plays one frame, as the engine would.
  sega::Events play(SearchState& state, Input input) const {
    return state.play(map_, gravity_, rules(), input);
  }

 private:
  void add_entries(int frames);
  void add(int keep, int rest, int hold, Lever lever);

  CollisionMap map_;
  int gravity_;
  int revision_;
  Hand hand_;
  int taps_;
  HandLimits limits_;
  HandMemory memory_;
  std::vector<EntryPlan> entries_;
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
