#include "art/picture/scene.hpp"

#include "art/picture/match.hpp"

namespace yokotame {

const Scene& scene_of(const Mode& mode) {
  constexpr auto kWhole = [](int) { return kPictureWidth; };
  constexpr Scene kOwnLevers = {kWhole, kWhole, well_rect, draw_picture, draw_deck, deck_controls};
  constexpr Scene kSharedLever = {match_width,
                                  match_width,
                                  match_well_rect,
                                  [](std::span<const WellView> wells, int) { return draw_match_picture(wells); },
                                  draw_match_deck,
                                  [](int, int count) { return match_controls(count); }};
  static constexpr std::array<Scene, kModeCount> kScenes = {kOwnLevers, kOwnLevers, kSharedLever};
  return kScenes[static_cast<int>(mode.id)];
}

}  // namespace yokotame
