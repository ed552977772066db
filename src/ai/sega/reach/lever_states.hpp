#pragma once

#include <vector>

#include "ai/sega/hand_limits.hpp"

namespace yokotame {

/// Up does nothing that neutral does not.
inline constexpr std::array kLevers = {Lever::neutral, Lever::left, Lever::right, Lever::down};

/// What a hand can do, as a small state machine. A state is as much of a HandMemory as matters,
/// and is known by its index.
class LeverStates {
 public:
  /// What is left out makes the machine smaller.
  struct Repertoire {
    bool charges = true;
    bool drops = true;
    bool times_presses = true;  ///< If not, it takes a press to be allowed on every frame.
  };

  static constexpr int kNone = -1;

  /// One frame of the lever.
  struct Step {
    Lever lever;
    bool shifts;       ///< It is fresh or charged.
    int next;          ///< The state after it.
    int next_pressed;  ///< The same with a press, or kNone if it is too soon for one.
  };

  LeverStates(Hand hand, Repertoire repertoire, int revision);

  const HandLimits& limits() const { return limits_; }
  const Repertoire& repertoire() const { return repertoire_; }
  const sega::Revision& rules() const { return rules_; }
  int count() const { return static_cast<int>(steps_.size()); }
  int of(const HandMemory& memory) const;
  /// In the order of kLevers.
  const std::vector<Step>& steps(int state) const { return steps_[state]; }

 private:
  std::vector<Step> steps_from(const HandMemory& memory) const;
  int side_state(const HandMemory& memory) const;

  HandLimits limits_;
  Repertoire repertoire_;
  sega::Revision rules_;
  // The charges of a lever to one side that are told apart, and the frames since a press.
  int least_charge_;
  int most_charge_;
  int press_frames_;
  std::vector<std::vector<Step>> steps_;
};

}  // namespace yokotame
