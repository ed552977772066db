#pragma once

#include "ai/agents.hpp"
#include "ai/guideline/agent.hpp"
#include "ai/guideline/score_weights.hpp"

namespace yokotame::guideline {

inline constexpr int kDefaultEffort = 12'000;

/// The weights in `file` or, if that is empty, the built-in ones. Throws FileError.
ScoreWeights load_score_weights(const std::filesystem::path& file);

/// `flat` or `score`. Throws FileError for a bad weights file. Threads may share the agent.
std::shared_ptr<const Agent> make_agent(const AgentSettings& settings);

}  // namespace yokotame::guideline
