#pragma once

#include <filesystem>

#include "ai/controller.hpp"
#include "game/names.hpp"

/// The table of agents. To add one, name it here and give it a row in agents.cpp.
namespace yokotame {

enum class AgentKind : std::uint8_t { classic, survive, score, flat, neediest, seer };

template <>
inline constexpr auto kNames<AgentKind> =
    std::to_array<std::string_view>({"classic", "survive", "score", "flat", "neediest", "seer"});

inline constexpr int kMaxEffort = 10'000'000;

struct AgentSettings {
  AgentKind kind = AgentKind::score;
  int effort = 0;  ///< The most work for one decision, or 0 for the agent's default.
  std::filesystem::path weights{};  ///< A file to use in place of the built-in weights.
  /// That file's bytes, once load_weights() has read them. A game then outlives the file.
  std::optional<std::string> loaded_weights{};

  /// Throws FileError.
  void load_weights();
  /// The bytes of the file, which must be named. Throws FileError.
  std::string weights_bytes() const;

  void members(auto visit) { visit(kind, effort, weights, loaded_weights); }
  bool operator==(const AgentSettings& other) const {
    return kind == other.kind && effort == other.effort && weights == other.weights;
  }
};

/// One agent as it plays in one kind of game.
struct AgentInfo {
  AgentKind kind;
  std::string_view summary;
  int default_effort;
  std::string_view effort_counts;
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
