#pragma once

#include "app/panels/panel.hpp"
#include "app/session/ledger.hpp"

namespace yokotame::app {

/// How much each well of a match counts, and what sharing the lever costs it.
void draw_wells_panel(PanelContext& context, Ledger& ledger);

}  // namespace yokotame::app
