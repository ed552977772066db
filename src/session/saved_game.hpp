#pragma once

#include "formats/save_state.hpp"
#include "session/timeline.hpp"

/// A Snapshot as a saved state's file has it.
namespace yokotame {

SaveState saved_state_of(const Snapshot& game);
/// Messages call the file `name`. Throws FileError.
Snapshot game_of(const SaveState& saved, std::string_view name);

}  // namespace yokotame
