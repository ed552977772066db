#pragma once

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// Stack height, score pace and thinking time over the latest pieces. A click seeks to a piece.
class PlotsPanel {
 public:
  void draw(PanelContext& context);

 private:
  int range_ = 0;
};

}  // namespace yokotame::app
