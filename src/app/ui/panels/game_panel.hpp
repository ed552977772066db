#pragma once

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// How the game begins: level, difficulty and seed. A change starts a new game.
void draw_game_panel(PanelContext& context);

/// The room that it takes in a window `width` wide.
float game_panel_height(float width);

}  // namespace yokotame::app
