#pragma once

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// Why the latest frame went as it did, and the engine's counters.
void draw_frame_panel(PanelContext& context);

}  // namespace yokotame::app
