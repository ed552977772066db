#pragma once

#include "ai/mode.hpp"
#include "art/picture/picture.hpp"

namespace yokotame {

/// How one kind of game is drawn.
struct Scene {
  /// Of the picture and the deck, for `count` wells.
  int (*width)(int count);
  /// Of the middle part of the picture that must be seen.
  int (*least_width)(int count);
  Rect (*well_rect)(int index, int count);
  Canvas (*draw_picture)(std::span<const WellView> wells, int best_score);
  Canvas (*draw_deck)(std::span<const WellView> wells);
  ControlPlaces (*controls)(int index, int count);
};

const Scene& scene_of(const Mode& mode);

}  // namespace yokotame
