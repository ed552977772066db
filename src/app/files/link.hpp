#pragma once

#include <optional>
#include <string>

#include "session/session.hpp"

namespace yokotame::app {

/// The files that a link may hold.
struct LinkFiles {
  std::string game;      ///< A saved state, at the cursor. Empty if it is surely too long.
  std::string position;  ///< The first well at the cursor, with the pieces to come.
};

LinkFiles link_files(const Timeline& timeline);

/// The file that a link holds after "#game=", or nothing if the text is no such link. Throws
/// FileError if it is damaged.
std::optional<std::string> file_in_link(std::string_view text);

/// Copies a link to the whole game or, if that is too long, to its present position, and leaves a
/// notice that says which. Only where the host has links.
void copy_link_to(Session& session);

}  // namespace yokotame::app
