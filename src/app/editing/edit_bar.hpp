#pragma once

#include "app/editing/edit_tools.hpp"
#include "app/ui/widgets.hpp"

namespace yokotame::app {

/// The rows under the roll: one while frames are selected, and one while a piece has moved.
void draw_edit_bars(PanelContext& context, EditTools& tools);

/// The markers, the selection and the piece that moved, on a strip that is `span` frames long.
void draw_edit_marks(const PanelContext& context, ui::Box strip, std::int64_t span);

}  // namespace yokotame::app
