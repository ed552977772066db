#pragma once

#include <optional>

#include "ai/mode.hpp"
#include "cli/command_line.hpp"

namespace yokotame::cli {

/// --skill and the flags of its dials. It must stay where it is until the line has been parsed.
class SkillFlags {
 public:
  void declare(CommandLine& line);
  /// Only --skill and --taps, for a command that has a limit and no player.
  void declare_limit(CommandLine& line);

  /// As if --skill had been given.
  void choose(Skill::Preset preset) { preset_ = preset; }

  /// The skill that was named, or else `usual`, with each dial that was given.
  Skill over(const Skill& usual) const;
  /// Gives the hand its skill, unless none of the flags was given.
  void apply(HandSettings& hand, const Mode& mode, AgentKind kind) const;

 private:
  static constexpr int kNotGiven = -1;

  std::optional<Skill::Preset> preset_;
  int taps_ = kNotGiven;
  int reaction_ = kNotGiven;
  int jitter_ = kNotGiven;
  int slips_ = kNotGiven;
};

/// Skill::slips as --slips takes it.
inline double slips_percent(const Skill& skill) {
  return 100.0 * skill.slips / kAlwaysSlips;
}

/// Such as "master", or "master, jitter 2" if a dial differs from the preset's.
std::string describe_skill(const Skill& skill);

}  // namespace yokotame::cli
