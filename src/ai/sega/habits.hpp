#pragma once

#include <vector>

#include "ai/sega/reach/problem.hpp"

/// What hands do without planning: rest, steer naively, and keep their limit.
namespace yokotame {

/// The input that lets go of everything as soon as the limit allows.
Input resting_input(const HandMemory& memory, const HandLimits& limits);

/// The naive hand's inputs until the piece in play locks, at `target` or wherever it gets stuck.
std::vector<Input> naive_inputs(const ReachProblem& problem, Pose target);

/// `intended` without whatever would break the limit.
Input within_limits(const HandMemory& memory, const HandLimits& limits, Input intended);

}  // namespace yokotame
