#include "game/guideline/srs.hpp"

#include "game/shapes.hpp"

namespace yokotame::guideline {

Pose pose_of(Location at) {
  const std::array<Cell, 4> covered = cells(at);
  // Sega's pieces turn through the same shapes, so one of the turns matches.
  for (Pose pose{at.piece};; pose = yokotame::turned(pose)) {
    const Cell first = shape_of(pose).cells[0];
    const Pose placed = yokotame::moved(pose, covered[0].x - first.x, covered[0].y - first.y);
    if (yokotame::cells(placed) == covered) return placed;
  }
}

}  // namespace yokotame::guideline
