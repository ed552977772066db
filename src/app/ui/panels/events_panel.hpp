#pragma once

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// The latest things to happen, newest first, in whatever room is left. A click goes to one.
void draw_events_panel(PanelContext& context);

}  // namespace yokotame::app
