#pragma once

#include "ai/sega/reach/problem.hpp"

/// What makes one way to a placement better than another. A style gives the path search the cost
/// of each step, and an estimate of the cost still to come.
namespace yokotame {

/// The fewest frames, and then the fewest inputs. The estimate is never too high, so the search
/// finds the true best.
class QuickestStyle {
 public:
  static constexpr bool kFindsTheBest = true;

  QuickestStyle(const ReachProblem& problem, Pose target);

  /// The same style, for a hand that only taps.
  QuickestStyle without_charges() const;

  const HandLimits& limits() const { return limits_; }

  static int entry_cost(const EntryPlan& entry);
  static int frame_cost();
  static int step_cost(const SearchState& state, int quiet, PlanStep step);
  int estimate(const SearchState& state) const;

 private:
  HandLimits limits_;
  int gravity_;
  Pose target_;
};

/// As a master plays: few pushes, a charge rather than taps, wide margins, an even pace, and at
/// high speed the corrections after landing.
class MasterStyle {
 public:
  /// An unhurried hand waits this many frames between one action and the next.
  static constexpr int kCalmPace = 8;

  static constexpr bool kFindsTheBest = false;

  /// A hand that may be `jitter` frames late wants margins wider by that much.
  MasterStyle(const ReachProblem& problem, Pose target, int jitter);

  /// The same style, set on finding a fair plan soon rather than a fine one.
  MasterStyle greedy() const;

  const HandLimits& limits() const { return problem_.limits(); }

  int entry_cost(const EntryPlan& entry) const;
  int frame_cost() const;
  /// `quiet` counts the frames since the hand last acted, up to kCalmPace.
  int step_cost(const SearchState& state, int quiet, PlanStep step) const;
  int estimate(const SearchState& state) const;

 private:
  int move_cost(const sega::Falling& piece, Pose from, Pose to) const;
  int release_cost(const SearchState& state) const;
  int narrowness_cost(int spare_frames) const;

  const ReachProblem& problem_;
  const CollisionMap& map_;
  int gravity_;
  Pose target_;
  int margin_;
  int estimate_weight_ = 1;
  /// The fewest turns and shifts from each pose to the target, round whatever is in the way.
  std::array<std::array<std::uint8_t, 4 * kLaneBits>, kPoseRows> moves_{};
};

/// About how many more half pushes of the lever take a piece at `x` to `target` over open ground,
/// with the lever at `lever` now. A hold that must first charge counts three halves.
int half_pushes(int x, Lever lever, Pose target);

}  // namespace yokotame
