#pragma once

#include "art/picture/scene.hpp"

namespace yokotame {

/// The picture for a phone, which shows only its middle: the wells stand close together, with their
/// counters over them, so that they can be far larger.
const Scene& narrow_scene_of(const Mode& mode, int wells);

}  // namespace yokotame
