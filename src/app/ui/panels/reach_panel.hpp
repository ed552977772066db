#pragma once

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// Which placements each hand can still reach, as a chart and over the well.
class ReachPanel {
 public:
  void draw(PanelContext& context);
  /// Keeps up the overlay while the panel is out of sight, if the user asked for that.
  void draw_hidden(PanelContext& context) const;

  bool& always_overlay() { return always_overlay_; }

 private:
  std::shared_ptr<const Analysis> shown_;
  int view_ = 0;  // 0 compares the hands; the others show one.
  bool always_overlay_ = false;
};

}  // namespace yokotame::app
