#pragma once

#include <optional>
#include <vector>

#include "ai/sega/reach/start.hpp"

namespace yokotame {

/// The inputs of every frame from `start` to a lock at `target`, in the style of the hand, or
/// nothing if there is no way. `jitter` widens the margins that the human hand looks for.
std::optional<std::vector<Input>> find_path(const Start& start, Pose target, int jitter = 0);

/// The same in the fewest frames that the hand's limit allows, whatever its style.
std::optional<std::vector<Input>> find_quickest_path(const Start& start, Pose target);

}  // namespace yokotame
