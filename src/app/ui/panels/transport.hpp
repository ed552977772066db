#pragma once

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// Pause, steps, speed, run-until and undo.
class Transport {
 public:
  void draw(PanelContext& context);
  /// The goals, as items of an open menu.
  void draw_goals(Session& session);

 private:
  int level_ = 15;
  int frame_ = 1000;
};

}  // namespace yokotame::app
