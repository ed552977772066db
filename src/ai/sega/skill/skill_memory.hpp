#pragma once

#include <optional>

#include "ai/sega/skill/motor.hpp"

namespace yokotame::skill {

/// How far the hand believes that it has got. It decides anew whenever this changes.
struct Progress {
  std::int64_t pieces = -1;   ///< Locked so far.
  bool in_play = false;       ///< Or else it is a delay.
  bool sees_preview = false;  ///< During a delay, that is the piece about to appear.

  bool operator==(const Progress&) const = default;
};

/// What a skilled hand carries from one decision to the next. The first two are as they will be
/// when it next decides.
struct Memory {
  Trace seen;                    ///< The game a reaction time ago.
  Motor motor{};                 ///< The hand itself.
  Actions actions{};             ///< From the first that `seen` has not done.
  std::vector<Piece> unseen{};   ///< The previews that have shown since `seen`, oldest first.
  bool spawned = false;          ///< One more has, which is not yet in that list.
  std::int64_t blind_until = 0;  ///< On taking over: the frame from which the preview may be used.

  Progress progress{};          ///< At the latest decision.
  Pose expected{};              ///< Where that should leave the piece.
  std::optional<Pose> meant{};  ///< The first choice for the latest piece, made with its preview.
  bool recovering = false;      ///< The hand has seen that piece go wrong, and changed its plan.

  void members(auto visit) {
    visit(seen, motor, actions, unseen, spawned, blind_until, progress, expected, meant,
          recovering);
  }
  bool operator==(const Memory&) const = default;
};

}  // namespace yokotame::skill
