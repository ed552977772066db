#pragma once

#include "app/window/layout.hpp"

namespace yokotame::app {

/// The edge between the picture and the panel. Dragging it sets `panel_width`, as Settings has it,
/// and a double click clears that.
void draw_splitter(const Layout& layout, float ui_scale, int& panel_width);

}  // namespace yokotame::app
