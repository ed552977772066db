#pragma once

#include "app/ui/panels/panel.hpp"
#include "session/pieces.hpp"

namespace yokotame::app {

/// The saved states, each with a picture and a name, and how the chosen one differs from the game.
class StatesPanel {
 public:
  void draw(PanelContext& context);

 private:
  void draw_slot(PanelContext& context, int slot, float width, float cell);
  void draw_chosen(PanelContext& context);
  void draw_fork(PanelContext& context, const History& branch);

  int chosen_ = 1;
  Fork fork_;
  std::array<std::int64_t, 5> fork_key_{};  // What fork_ was worked out for.
};

/// The history in a slot that goes with the panels' well, if that began in the same way.
const History* branch_in(const PanelContext& context, int slot);

}  // namespace yokotame::app
