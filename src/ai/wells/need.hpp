#pragma once

#include <span>

#include "ai/wells/weights.hpp"
#include "yokotame/sega.hpp"

namespace yokotame::wells {

/// How much a well's losses count.
struct Need {
  int behind = 0;
  int danger = 0;
  int urgency = 0;

  int weight() const { return kPlainNeed + behind + danger + urgency; }

  bool operator==(const Need&) const = default;
};

Need need_of(std::span<const sega::State> wells, std::size_t well, const Weights& weights);

}  // namespace yokotame::wells
