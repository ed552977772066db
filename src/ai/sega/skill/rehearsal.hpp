#pragma once

#include <optional>

#include "ai/sega/reach/problem.hpp"
#include "ai/sega/skill/motor.hpp"
#include "yokotame/agent.hpp"

namespace yokotame::skill {

/// A plan for the piece in play, and what will probably come of it.
struct Attempt {
  Pose target;
  Actions actions;      ///< Those already begun, and then the new ones. It ends with a release.
  int misses = 0;       ///< In kAlwaysSlips tries, if nothing is put right.
  int late_misses = 0;  ///< Those of them that need no slip.
  std::optional<Pose> otherwise{};  ///< The likeliest of the other placements.
  Value loss = 0;                   ///< The mean of what the misses cost.

  /// Whether it comes off at least 19 times in 20, so that a coach may ask for it.
  bool is_sure() const { return 20 * misses <= kAlwaysSlips; }
};

/// The worth of any placement of the piece.
using Worth = std::function<Value(Pose)>;

/// For when only the chance matters.
inline Value any_worth(Pose /*any*/) {
  return 0;
}

/// The frame on which a charge is meant: late enough not to move a piece that locks late and, if it
/// can be, in time to be full.
std::int64_t charge_frame(const sega::State& locked, const Skill& skill);

/// Finds plans that a skill can carry out, by playing each through with the faults that it might
/// have. It starts from what the hand has seen, so actions that it has made since are in doubt too.
class Rehearsal {
 public:
  /// `begun` has the actions that cannot be called back, as of frame `now`. If they are on time,
  /// a piece must then be in play.
  Rehearsal(const Trace& seen, Actions begun, std::int64_t now, Hand hand, const Skill& skill);
  /// For a hand that takes over a piece in play.
  Rehearsal(const sega::State& state, Hand hand, const Skill& skill)
      : Rehearsal({state}, {}, state.frames, hand, skill) {}

  /// For the piece after a lock, with the lever put to `charge` during the delay. There must be
  /// room for the piece to appear.
  static Rehearsal after_charge(const sega::State& locked, Lever charge, Hand hand,
                                const Skill& skill);

  /// The piece as it will be when the hand can surely act.
  const ReachProblem& problem() const { return late_.problem; }

  /// The safest of a few ways to `target`.
  Attempt attempt(Pose target, const Worth& worth) const;
  /// What will come of these very actions.
  Attempt rehearse(Pose target, Actions actions, const Worth& worth) const;
  /// The actions begun, and then `inputs` from the next frame on, as they stand.
  Actions followed_by(std::span<const Input> inputs) const;
  /// The attempt's actions, and a push down once the hand will have seen how its last move came
  /// out.
  Actions with_drop(const Attempt& attempt) const;
  /// The attempt with no fault and a drop, from the frame after the one that was seen to the lock.
  std::vector<Input> inputs_of(const Attempt& attempt) const;
  /// The same choice as it will stand at `frame`, if `actions` are followed until then. Nothing if
  /// the piece has locked.
  std::optional<Rehearsal> at(std::int64_t frame, const Actions& actions) const;
  /// The same, if nothing more is done until then.
  std::optional<Rehearsal> at(std::int64_t frame) const { return at(frame, begun_); }

 private:
  /// The piece on one frame, to plan from.
  struct View {
    std::int64_t frame;
    ReachProblem problem;
  };

  View view_after(int lateness) const;
  std::optional<Actions> actions_to(Pose target, const View& view, int margin) const;

  Trace seen_;
  Actions begun_;
  std::int64_t now_;
  Hand hand_;
  Skill skill_;
  HandLimits limits_;
  Trace on_time_;  // At `now_`.
  View late_;
};

}  // namespace yokotame::skill
