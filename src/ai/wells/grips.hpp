#pragma once

#include <vector>

#include "ai/hand_limits.hpp"

namespace yokotame::wells {

/// Up does nothing that neutral does not.
inline constexpr std::array kLevers = {Lever::neutral, Lever::left, Lever::right, Lever::down};

/// What a hand can do with the lever, as a small state machine. A grip is where the lever is and,
/// as far as it matters to the hand, for how long it has been there.
///
/// A hand that can tap on every other frame never charges here: a lever that is held for one well
/// is lost to all the others for 20 frames.
class Grips {
 public:
  /// One frame of the lever.
  struct Step {
    Lever lever;
    bool shifts;  ///< It is fresh or charged.
    int next;     ///< The grip after it.
  };

  explicit Grips(Hand hand);

  const HandLimits& limits() const { return limits_; }
  int count() const { return static_cast<int>(steps_.size()); }
  int of(Lever lever, int held) const;
  int of(const HandMemory& memory) const { return of(memory.input.lever, memory.held); }
  const std::vector<Step>& steps(int grip) const { return steps_[grip]; }

 private:
  HandLimits limits_;
  int longest_side_;  // Frames that are told apart, to the side and elsewhere.
  int longest_rest_;
  std::vector<std::vector<Step>> steps_;
};

}  // namespace yokotame::wells
