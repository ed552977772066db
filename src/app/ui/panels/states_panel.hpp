#pragma once

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// The save-state slots, each with a picture of its well, and the buttons for files.
void draw_states_panel(PanelContext& context);

}  // namespace yokotame::app
