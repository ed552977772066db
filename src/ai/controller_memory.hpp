#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ai/sega/planner.hpp"
#include "ai/sega/seer/seer_memory.hpp"
#include "ai/sega/skill/skill_memory.hpp"

namespace yokotame {

namespace sega {
class Controller;
}  // namespace sega

/// All that a controller carries from frame to frame. Save it with the game: the same state and
/// memory give the same input, so a rewound game repeats. A new value is the start of a game.
class ControllerMemory {
 public:
  ControllerMemory() = default;
  /// For a game that is under way, whose preview has been seen for `preview_age` frames.
  explicit ControllerMemory(const HandMemory& hand, int preview_age = 0)
      : hand_(hand), preview_age_(preview_age) {}
  /// Notes a frame, whoever played it. Any input but the planned one drops the plan.
  void record(Input played, const sega::Events& events);

  /// Takes on a plan that begins with the next frame.
  void adopt(Plan plan) { adopt(plan.target, std::move(plan.inputs)); }
  void adopt(std::optional<Pose> target, std::vector<Input> inputs);

  /// Drops the plan, so that the next frame is decided afresh. Call it when the player changes.
  void forget_plan();

  const HandMemory& hand() const { return hand_; }
  /// The placement that is aimed at. During a delay there is none yet.
  std::optional<Pose> target() const { return target_; }
  /// Whether it is the memory of a hand that can go wrong.
  bool is_fallible() const { return skill_.has_value(); }
  /// Where the piece in play was first meant to go. Ask before the frame that locks it.
  std::optional<Pose> meant() const { return skill_ ? skill_->meant : target_; }
  /// Whether the hand has seen that piece go wrong, and changed its plan.
  bool recovering() const { return skill_ && skill_->recovering; }
  /// The inputs that are intended, from the next frame on.
  std::span<const Input> planned() const { return std::span(plan_).subspan(played_); }

  /// Only `seer` uses it. It outlasts forget_plan(), since it is checked against the game.
  seer::Memory& seer() { return seer_; }
  const seer::Memory& seer() const { return seer_; }

  bool operator==(const ControllerMemory&) const = default;

 private:
  friend class sega::Controller;
  friend struct MemberAccess;
  void members(auto visit) {
    visit(hand_, target_, plan_, played_, preview_age_, skill_, stint_, seer_);
  }

  HandMemory hand_;
  std::optional<Pose> target_;
  std::vector<Input> plan_;
  std::size_t played_ = 0;
  int preview_age_ = 0;                 // Frames since the preview showed, up to kMaxReaction.
  std::optional<skill::Memory> skill_;  // Only a fallible hand has one. It outlasts a plan.
  std::size_t stint_ = 0;  // How much of the plan that hand plays before it decides again.
  seer::Memory seer_;
};

}  // namespace yokotame
