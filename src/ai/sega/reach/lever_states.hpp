#pragma once

#include <vector>

#include "ai/sega/hand_limits.hpp"

namespace yokotame {

/// Up does nothing that neutral does not.
inline constexpr std::array kLevers = {Lever::neutral, Lever::left, Lever::right, Lever::down};

/// What a hand can do, as a small state machine. A grip is as much of a HandMemory as matters.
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
    int next;          ///< The grip after it.
    int next_pressed;  ///< The same with a press, or kNone if it is too soon for one.
  };

  LeverStates(Hand hand, Repertoire repertoire);

  const HandLimits& limits() const { return limits_; }
  const Repertoire& repertoire() const { return repertoire_; }
  int count() const { return static_cast<int>(steps_.size()); }
  int of(const HandMemory& memory) const;
  /// In the order of kLevers.
  const std::vector<Step>& steps(int grip) const { return steps_[grip]; }

 private:
  std::vector<Step> steps_from(const HandMemory& memory) const;

  HandLimits limits_;
  Repertoire repertoire_;
  // Frames that are told apart: of the lever to a side, and since a press.
  int side_frames_;
  int press_frames_;
  std::vector<std::vector<Step>> steps_;
};

}  // namespace yokotame
