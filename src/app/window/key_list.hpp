#pragma once

#include "ai/mode.hpp"
#include "app/commands/commands.hpp"
#include "art/picture/canvas.hpp"

namespace yokotame::app {

/// The keys that matter most, in as many columns as `area` has room for.
void draw_key_list(Rect area, Commands& commands, const Mode& mode);

}  // namespace yokotame::app
