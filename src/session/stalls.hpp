#pragma once

#include <optional>

#include "session/history.hpp"

namespace yokotame {

/// A stretch in which pieces are kept in play on purpose, so that the level rises by its timer.
struct Stall {
  std::int64_t first = 0;
  std::int64_t last = 0;  ///< The frame on which its last piece locks.

  bool operator==(const Stall&) const = default;
};

/// The recorded stall that `frame` lies in, if any.
std::optional<Stall> stall_at(const History& history, std::int64_t frame);

}  // namespace yokotame
