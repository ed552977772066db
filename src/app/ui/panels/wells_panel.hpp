#pragma once

#include "app/ui/panels/panel.hpp"
#include "session/stake_log.hpp"

namespace yokotame::app {

/// How much each well of a match counts, and what sharing the lever costs it.
void draw_wells_panel(PanelContext& context);

}  // namespace yokotame::app
