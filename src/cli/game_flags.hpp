#pragma once

#include <string>

#include "ai/mode.hpp"
#include "cli/command_line.hpp"
#include "cli/skill_flags.hpp"
#include "formats/document.hpp"

/// The flags that several commands share. Each class declares its flags when it is made, and must
/// stay where it is until the line has been parsed.
namespace yokotame::cli {

void declare_revision_flag(CommandLine& line, int& revision);

/// How a game begins: --rules, --revision, --difficulty, --level, --seed and --randomizer.
class SetupFlags {
 public:
  explicit SetupFlags(CommandLine& line);
  SetupFlags(const SetupFlags&) = delete;
  SetupFlags& operator=(const SetupFlags&) = delete;

  /// `position` with each flag that was given in place of its own setting. Throws UsageError.
  Setup applied_to(Setup position) const;

  /// read_input(), with the flags applied to a position or a fumen.
  Document read(const std::string& file_or_fumen) const;
  /// applied_to() the position that read() opens on.
  Setup read_position(const std::string& file_or_fumen) const;

 private:
  const CommandLine& line_;
  Setup given_;
};

/// Declares --agent, --effort and --weights.
void declare_agent_flags(CommandLine& line, AgentSettings& agent);

/// Declares who plays: those, and --bot, --hand, the skill, --pace and --no-hold.
void declare_player_flags(CommandLine& line, AgentSettings& agent, HandSettings& hand,
                          SkillFlags& skill);

/// Unless the parsed line names the agent, it is the one that --bot or classic's weights imply, or
/// `usual`.
void settle_agent(const CommandLine& line, AgentSettings& agent, AgentKind usual);
/// Throws UsageError for a bot with no command, or with settings that it cannot use.
void check_bot(const AgentSettings& agent);
/// check_bot() for each, and throws UsageError if --bot was given and none of them is the bot.
void require_bot_plays(const CommandLine& line, std::initializer_list<AgentSettings> agents);

/// Throws UsageError if the agent does not play under these rules.
void check_agent(Ruleset rules, AgentKind kind);
/// Throws UsageError if these rules have no hands. The message says that `what` needs one.
void require_hands(Ruleset rules, std::string_view what);
/// Throws UsageError if these rules cannot have so many wells on one lever.
const Mode& checked_mode(Ruleset rules, int wells);
/// Throws UsageError for a player, or a flag on the parsed line, that does not suit these games.
void check_flags(const CommandLine& line, const Mode& mode, AgentKind kind,
                 const HandSettings& hand);

/// Reads the --hand of a command that needs a limit. Throws UsageError for naive, which has none.
Hand limited_hand(std::string_view word);

/// All of the above, --start and --wells.
class GameFlags {
 public:
  explicit GameFlags(CommandLine& line);

  /// The position of --start, if any, with the other flags applied. Throws FileError.
  Setup setup() const;

  /// Fills in the mode's defaults. Throws UsageError for flags that do not go together.
  void check(Ruleset rules);

  int wells = 1;  ///< On the one lever.
  AgentSettings agent;
  HandSettings hand;
  SkillFlags skill;  ///< check() applies it to `hand`.
  SetupFlags overrides;

 private:
  const CommandLine& line_;
  std::optional<std::string> start_;
};

}  // namespace yokotame::cli
