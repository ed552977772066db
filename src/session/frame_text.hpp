#pragma once

#include <string>

#include "session/history.hpp"

/// Frames on the clipboard. They are the lines of a movie, so any text editor can trade with it.
namespace yokotame {

std::string frames_as_text(const History& history, FrameRange frames);

/// Whether the text begins with such a line.
bool is_frame_text(std::string_view text);

/// The change that writes the text's frames over those from `first` on, or else before them.
/// Throws FileError.
Splice paste_of(std::string_view text, std::int64_t first, bool inserting);

}  // namespace yokotame
