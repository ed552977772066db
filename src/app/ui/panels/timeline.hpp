#pragma once

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// The whole game as one strip, with the height of its stack. Dragging along it seeks.
void draw_timeline(PanelContext& context);

}  // namespace yokotame::app
