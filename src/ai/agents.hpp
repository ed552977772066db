#pragma once

#include <filesystem>

#include "ai/controller.hpp"
#include "game/names.hpp"
#include "text/message.hpp"

/// The table of agents. To add one, name it here and give it a row in agents.cpp.
namespace yokotame {

enum class AgentKind : std::uint8_t { classic, survive, score, flat, neediest, seer, bot };

template <>
inline constexpr auto kNames<AgentKind> = std::to_array<std::string_view>(
    {"classic", "survive", "score", "flat", "neediest", "seer", "bot"});

inline constexpr int kMaxEffort = 10'000'000;

/// Another program as the agent. It comes from the command line alone, and is never saved.
struct BotSettings {
  std::string command{};  ///< For the system's shell.
  int most_copies = 1;    ///< The games that may ask it at one time.

  void members(auto visit) { visit(command, most_copies); }
  bool operator==(const BotSettings&) const = default;
};

struct AgentSettings {
  AgentKind kind = AgentKind::score;
  int effort = 0;  ///< The most work for one decision, or 0 for the agent's default.
  /// A file to use in place of the built-in weights, or one of classic's presets. Once they are
  /// loaded, it is a file's whole path, or else only a name for them.
  std::filesystem::path weights{};
  /// Their bytes, once load_weights() has read them. A game then outlives the file.
  std::optional<std::string> loaded_weights{};
  BotSettings bot{};  ///< Any agent keeps it, so that the user can go back to the bot.

  /// Throws FileError.
  void load_weights();
  /// The bytes of the weights, which must be named. Throws FileError.
  std::string weights_bytes() const;
  /// Whether `weights` is one of classic's presets, and no file.
  bool names_preset() const;
  /// Whether the loaded weights came from the file at `weights`.
  bool has_weights_file() const { return weights.has_root_directory(); }
  /// Another agent, with none of this one's effort or weights.
  AgentSettings switched_to(AgentKind other) const { return {.kind = other, .bot = bot}; }

  void members(auto visit) { visit(kind, effort, weights, loaded_weights, bot); }
  bool operator==(const AgentSettings&) const = default;
};

/// One agent as it plays in one kind of game.
struct AgentInfo {
  AgentKind kind;
  Message summary;
  int default_effort;
  Message effort_counts;
  /// Throws FileError for a bad weights file.
  ControllerFactory (*make)(const AgentSettings&, HandSettings);
  /// The agent that judges one of its wells, if it plays several.
  AgentKind alone = kind;
  Skill human_skill{};  ///< Of its human hand, unless the user chooses.
};

std::span<const AgentInfo> sega_agents();
std::span<const AgentInfo> guideline_agents();
std::span<const AgentInfo> wells_agents();

}  // namespace yokotame
