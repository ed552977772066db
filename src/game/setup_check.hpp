#pragma once

#include <stdexcept>
#include <string>

#include "yokotame/setup.hpp"

namespace yokotame {

/// `setup`, if a game can begin from it under `rules`. Throws std::invalid_argument.
inline const Setup& checked(const Setup& setup, Ruleset rules) {
  if (setup.rules != rules) throw std::invalid_argument("the setup is for other rules");
  if (setup.seed >= kSeedCount) throw std::invalid_argument("the seed must be 0 to 262143");
  if (setup.level < 0 || setup.level > kMaxLevel) {
    throw std::invalid_argument("the level must be 0 to 99");
  }
  if (setup.revision < 1 || setup.revision > kLatestRevision) {
    throw std::invalid_argument("the revision must be 1 to " + std::to_string(kLatestRevision));
  }
  if ((setup.stack.board().full_rows() | setup.hidden_rows.board().full_rows()) != 0) {
    throw std::invalid_argument("a starting row is full");
  }
  if (rules == Ruleset::sega && (setup.hold || !setup.hidden_rows.board().empty())) {
    throw std::invalid_argument("Sega's rules have no hold and no hidden rows");
  }
  return setup;
}

}  // namespace yokotame
