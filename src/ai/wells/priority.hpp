#pragma once

#include <span>

#include "ai/wells/weights.hpp"
#include "yokotame/sega.hpp"

namespace yokotame::wells {

/// How much a well's losses count.
struct Priority {
  int behind = 0;
  int danger = 0;
  int urgency = 0;

  int weight() const { return kBasePriority + behind + danger + urgency; }

  bool operator==(const Priority&) const = default;
};

Priority priority_of(std::span<const sega::State> wells, std::size_t well, const Weights& weights);

}  // namespace yokotame::wells
