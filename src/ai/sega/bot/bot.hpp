#pragma once

#include "ai/agents.hpp"

/// Another program as the agent. It only values placements: the charge, the path and the hand are
/// ours.
namespace yokotame::bot {

/// The command starts with the first question. The controllers throw BotError.
ControllerFactory controllers(const AgentSettings& settings, HandSettings hand);

}  // namespace yokotame::bot
