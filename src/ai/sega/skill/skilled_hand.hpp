#pragma once

#include "ai/sega/skill/skill_memory.hpp"
#include "yokotame/agent.hpp"

namespace yokotame::skill {

/// What a skilled hand does until it next has to decide.
struct Stint {
  std::optional<Pose> target{};
  std::vector<Input>
      inputs{};  ///< As they come out, and after `length` of them, as they are meant.
  std::size_t length = 0;
};

/// What a hand takes the game to be.
struct Belief {
  sega::State state;
  bool sees_preview = true;  ///< If not, that state's preview means nothing.
};

/// An agent with a hand that is slow to see, late and sometimes wrong. docs/skills.md describes it.
///
/// It decides from a belief: the game as it was a reaction time ago, played on with the actions
/// that it has meant since. The true state is used only to find how those actions come out.
class SkilledHand {
 public:
  /// `seed` decides the faults.
  SkilledHand(const Agent& agent, Hand hand, const Skill& skill, std::uint32_t seed);

  /// The memory of a hand that takes over `preview_age` frames after the preview showed.
  Memory take_over(const sega::State& state, int preview_age) const;
  /// Call it at the start and at the end of each stint. `aim` is the target of the one before.
  Stint next_stint(const sega::State& state, Memory& memory, std::optional<Pose> aim) const;
  /// What to tell a person to do: a charge, or a placement that this skill can count on.
  Stint advice(const sega::State& state, int preview_age) const;

  /// At the end of a stint.
  Belief belief(const sega::State& state, const Memory& memory) const;

 private:
  class Decision;

  const Agent& agent_;
  Hand hand_;
  Skill skill_;
  std::uint32_t seed_;
};

}  // namespace yokotame::skill
