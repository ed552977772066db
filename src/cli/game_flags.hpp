#pragma once

#include <string>

#include "ai/agents.hpp"
#include "ai/pilot.hpp"
#include "cli/command_line.hpp"

/// The flags that several commands share. Each class declares its flags when it is made, and must
/// stay where it is until the line has been parsed.
namespace yokotame::cli {

/// How a game begins: --rules, --difficulty, --level, --seed and --randomizer.
class SetupFlags {
 public:
  explicit SetupFlags(CommandLine& line);
  SetupFlags(const SetupFlags&) = delete;
  SetupFlags& operator=(const SetupFlags&) = delete;

  /// `position` with each flag that was given in place of its own setting.
  Setup applied_to(Setup position) const;

  /// applied_to() a position file, or else a fumen string, bare or in a URL. Throws FileError.
  Setup read_position(const std::string& file_or_fumen) const;

 private:
  const CommandLine& line_;
  Setup given_;
};

/// Declares who plays: --agent, --hand, --effort, --weights, --reaction and --jitter.
void declare_player_flags(CommandLine& line, AgentSettings& agent, HandSettings& hand);

/// Reads the --hand of a command that needs a limit. Throws UsageError for naive, which has none.
Hand limited_hand(std::string_view word);

/// All of the above, and --start.
class GameFlags {
 public:
  explicit GameFlags(CommandLine& line);

  /// The position of --start, if any, with the other flags applied. Throws FileError.
  Setup setup() const;

  AgentSettings agent;
  HandSettings hand;
  SetupFlags overrides;

 private:
  std::optional<std::string> start_;
};

}  // namespace yokotame::cli
