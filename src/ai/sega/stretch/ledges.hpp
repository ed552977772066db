#pragma once

#include "ai/sega/reach/collision_map.hpp"

namespace yokotame::stretch {

/// The poses from which a new piece can still get to a placement.
struct WayTo {
  WayTo(const CollisionMap& map, Pose target);

  PoseSet poses;
  PoseSet ledges;  ///< Those in which it stands on something, the placement included.
};

/// A quick guess at how long a new piece could stall on its way to `target`, in the time that it
/// takes to fall a row. It is a fit to the human hand's longest stalls, and is off by about a
/// tenth.
int stall_rows(const CollisionMap& map, Pose target, int gravity);

/// About what stall_rows() gives on a stack that was built for it.
int usual_stall_rows(int gravity);

}  // namespace yokotame::stretch
