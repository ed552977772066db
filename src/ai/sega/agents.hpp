#pragma once

#include "ai/agents.hpp"
#include "ai/sega/classic_weights.hpp"

namespace yokotame {

inline constexpr int kSurviveEffort = 200;
inline constexpr int kScoreEffort = 20'000;

struct Evaluator;

/// The weights that `survive` or `score` comes with for a skill. They are read on the first call.
const std::shared_ptr<const Evaluator>& built_in_evaluator(AgentKind kind, const Skill& skill = {});
/// `survive` or `score` with the same weights for every skill, or if they are null, with its own.
std::shared_ptr<const Agent> make_learned_agent(AgentKind kind,
                                                std::shared_ptr<const Evaluator> evaluator,
                                                int effort);

/// `classic`, `survive` or `score`, which is also how `seer` judges a board when it does not know
/// the list. Throws FileError for a bad weights file. Threads may share it.
std::shared_ptr<const Agent> make_agent(const AgentSettings& settings);
/// The settings' own, or else the built-in ones. Throws FileError.
ClassicWeights classic_weights_of(const AgentSettings& settings);

}  // namespace yokotame
