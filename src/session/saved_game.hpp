#pragma once

#include "formats/save_state.hpp"
#include "session/timeline.hpp"

/// A Snapshot as a saved state's file has it: every frame, who played it, and the notes.
namespace yokotame {

SaveState saved_state_of(const Snapshot& game);
/// Messages call the file `name`. If a weights file cannot be used, the built-in weights take its
/// place, and the snapshot's notice says so. Throws FileError.
Snapshot game_of(const SaveState& saved, std::string_view name);

}  // namespace yokotame
