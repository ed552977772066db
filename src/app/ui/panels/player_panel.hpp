#pragma once

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// Who plays the well from this frame on, and the AI's agent and hand.
void draw_player_panel(PanelContext& context);

}  // namespace yokotame::app
