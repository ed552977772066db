#pragma once

#include <filesystem>
#include <memory>

#include "game/names.hpp"
#include "yokotame/agent.hpp"

namespace yokotame {

enum class AgentKind : std::uint8_t { classic, survive, score, flat, neediest };

template <>
inline constexpr auto kNames<AgentKind> =
    std::to_array<std::string_view>({"classic", "survive", "score", "flat", "neediest"});

/// The agents that play under a ruleset. Each ruleset has a `score` of its own.
std::span<const AgentKind> agents_of(Ruleset rules);

/// Why `kind` cannot play under `rules`, if it cannot.
std::optional<std::string> agent_mismatch(Ruleset rules, AgentKind kind);

inline constexpr int kMaxEffort = 10'000'000;

struct AgentSettings {
  AgentKind kind = AgentKind::score;
  int effort = 0;  ///< Boards that one decision may judge, or 0 for the agent's default.
  std::filesystem::path weights{};  ///< A file to use in place of the built-in weights.

  bool operator==(const AgentSettings&) const = default;
};

/// The effort that 0 stands for.
int default_effort(AgentKind kind);

struct Valuer;

/// The weights that `survive` or `score` comes with.
std::shared_ptr<const Valuer> built_in_valuer(AgentKind kind);

/// `survive` or `score` with other weights.
std::shared_ptr<const Agent> make_learned_agent(AgentKind kind,
                                                std::shared_ptr<const Valuer> valuer, int effort);

/// An agent for Sega rules. Throws FileError for a bad weights file. Threads may share the agent.
std::shared_ptr<const Agent> make_agent(const AgentSettings& settings);

}  // namespace yokotame
