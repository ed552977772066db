#include "art/landscape/landscape.hpp"

#include "art/landscape/scenery.hpp"

namespace yokotame {

Canvas draw_landscape(int index, std::int64_t frame) {
  // A journey from one dawn to the small hours of the next.
  constexpr std::array<Canvas (*)(int), kLandscapeCount> kScenes = {
      scenery::fuji,    scenery::windmills,  scenery::lagoon, scenery::pyramids, scenery::waterfall,
      scenery::savanna, scenery::lighthouse, scenery::aurora, scenery::moon,     scenery::harbour};
  constexpr int kRepeatFrames = 1 << 22;  // Most of a day, yet small enough to multiply.
  return kScenes[index](wrapped(frame, kRepeatFrames));
}

}  // namespace yokotame
