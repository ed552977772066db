#pragma once

#include "app/panels/context.hpp"
#include "session/repairer.hpp"

namespace yokotame::app {

/// While the game is paused, a piece in the well can be dragged to any other place in reach.
class PieceDrag {
 public:
  /// `well` is the rectangle of its cells in the window. What it shows goes into the overlay.
  void use_mouse(PanelContext& context, Rect well);

 private:
  /// The mouse, in cells.
  using Spot = ImVec2;

  void point(PanelContext& context, Spot mouse);
  void drag(PanelContext& context, Spot mouse);
  void turn();
  Pose nearest_place(Spot mouse) const;

  std::optional<SeenPiece> grabbed_;  // The button is down on it, but has yet to move.
  std::optional<PieceMover> mover_;
  int turn_ = 0;
  std::uint64_t version_ = 0;
};

}  // namespace yokotame::app
