#pragma once

#include <string>

#include "session/history.hpp"

namespace yokotame {

/// A fumen with a page for each piece that locks within `frames`. A marker's note is the comment of
/// its piece's page. Throws FileError if there is no such piece, or there are too many.
std::string fumen_of_pieces(const History& history, FrameRange frames, const MovieNotes& notes);

}  // namespace yokotame
