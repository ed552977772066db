#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/planner.hpp"
#include "yokotame/agent.hpp"

namespace yokotame {

inline constexpr int kMaxReaction = 60;
inline constexpr int kMaxJitter = 10;
inline constexpr int kDefaultPace = 6;
inline constexpr int kMaxPace = 60;

struct HandSettings {
  Hand hand = Hand::human;
  int reaction = 0;  ///< Frames before a new preview may be used.
  int jitter = 0;    ///< The most frames by which a change of input is late.
  // Guideline rules have no hands. They use these two in place of the three above.
  int pace = kDefaultPace;  ///< Frames from one action to the next.
  bool holds = true;        ///< Whether the hold is ever used.

  bool operator==(const HandSettings&) const = default;
};

/// All that a pilot carries from frame to frame. Save it with the game: the same state and memory
/// give the same input, so a rewound game repeats. A new value is the start of a game.
class PilotMemory {
 public:
  /// Notes a frame, whoever played it. Any input but the planned one drops the plan.
  void record(Input played, const sega::Events& events);

  /// Takes on a plan that begins with the next frame.
  void adopt(Plan plan) { adopt(plan.target, std::move(plan.inputs)); }
  void adopt(std::optional<Pose> target, std::vector<Input> inputs);

  /// Drops the plan, so that the next frame is decided afresh. Call it when the pilot changes.
  void forget_plan();

  const HandMemory& hand() const { return hand_; }
  /// The placement that is aimed at. During a delay there is none yet.
  std::optional<Pose> target() const { return target_; }
  /// The inputs that are intended, from the next frame on.
  std::span<const Input> planned() const { return std::span(plan_).subspan(played_); }

  bool operator==(const PilotMemory&) const = default;

 private:
  friend class Pilot;

  HandMemory hand_;
  std::optional<Pose> target_;
  std::vector<Input> plan_;
  std::size_t played_ = 0;
  /// When jitter has held up an input: how much of the plan is played before the agent can notice.
  std::optional<std::size_t> notice_at_;
  int preview_age_ = 0;  // Frames since the preview showed, up to kMaxReaction.
  bool blind_ = false;   // The plan was made before the preview could be used.
};

/// A placement that the agent considered.
struct Candidate {
  Pose placement;
  Value value = 0;
  std::vector<Term> terms;  ///< They add up to the value.
};

/// An agent with a hand. It has no state of its own, so threads may share it.
class Pilot {
 public:
  using Game = sega::Game;

  /// `jitter_seed` decides how late each change of input is; give it the game's seed.
  Pilot(std::shared_ptr<const Agent> agent, HandSettings hand, std::uint32_t jitter_seed);

  /// The input for the next frame. Play it, then call memory.record().
  Input next_input(const sega::State& state, PilotMemory& memory) const;

  /// Whether next_input() would search, and so take more than a few microseconds.
  bool will_think(const sega::State& state, const PilotMemory& memory) const;

  /// Every placement still in reach, best first, as the agent rates them now. For display only.
  std::vector<Candidate> candidates(const sega::State& state, const PilotMemory& memory) const;

  /// Plays one frame: next_input(), step() and record().
  sega::Events play_frame(sega::Game& game, PilotMemory& memory) const;

 private:
  bool sees_preview(const PilotMemory& memory) const;
  Observation observe(const sega::State& state, const PilotMemory& memory) const;
  void think(const sega::State& state, PilotMemory& memory) const;
  void apply_jitter(const sega::State& state, PilotMemory& memory) const;

  std::shared_ptr<const Agent> agent_;
  HandSettings hand_;
  std::uint32_t jitter_seed_;
};

}  // namespace yokotame
