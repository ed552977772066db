#pragma once

#include <string>

#include "session/session.hpp"

namespace yokotame::app {

/// The files that a link may hold.
struct LinkFiles {
  std::string game;      ///< A saved state, at the cursor. Empty if it is surely too long.
  std::string position;  ///< The first well at the cursor, with the pieces to come.
};

LinkFiles link_files(const Timeline& timeline);

/// Copies a link to the whole game or, if that is too long, to its present position, and leaves a
/// notice that says which. Only where the host has links.
void copy_link_to(Session& session);

}  // namespace yokotame::app
