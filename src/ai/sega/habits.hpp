#pragma once

#include <span>
#include <vector>

#include "ai/sega/reach/start.hpp"

/// What hands do without planning: rest, steer naively, and run late.
namespace yokotame {

/// The input that lets go of everything as soon as the limit allows.
Input resting_input(const HandMemory& memory, const HandLimits& limits);

/// The naive hand's inputs until the piece in play locks, at `target` or wherever it gets stuck.
std::vector<Input> naive_inputs(const Start& start, Pose target);

/// What the hand gives while it is late with `intended`. If that is no change, it is `intended`.
Input late_input(const HandMemory& memory, const HandLimits& limits, Input intended);

/// `intended` without whatever would break the limit.
Input within_limits(const HandMemory& memory, const HandLimits& limits, Input intended);

/// Where the piece in play locks if `inputs` are followed blindly with each change up to `jitter`
/// frames late. `trial` picks the delays, which have nothing to do with those of the real game.
Pose rehearse(const Start& start, std::span<const Input> inputs, int jitter = 0, int trial = 0);

}  // namespace yokotame
