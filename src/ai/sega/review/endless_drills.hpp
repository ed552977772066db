#pragma once

#include "formats/drill.hpp"

namespace yokotame::review {

/// Names one of the drills that are made from a seed.
struct EndlessDrill {
  enum class Kind : std::uint8_t {
    charge,  ///< Charge or not, for a random piece and stack.
    dig,     ///< Dig out random garbage.
  };
  static constexpr int kLowestGarbage = 3;
  static constexpr int kHighestGarbage = 10;

  Kind kind = Kind::charge;
  int garbage = 5;  ///< Rows, for `dig`.
  std::uint32_t seed = 0;

  /// The same for every seed, so that they share a record.
  std::string id() const;
  std::string name() const;
  std::string about() const;
  /// A drill that a master has been seen to pass. It can be stopped: see stop.hpp.
  Drill make() const;

  void members(auto visit) { visit(kind, garbage, seed); }
};

}  // namespace yokotame::review
