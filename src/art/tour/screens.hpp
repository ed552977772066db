#pragma once

#include "art/picture/picture.hpp"
#include "art/tour/script.hpp"
#include "text/message.hpp"

namespace yokotame {

/// Where the caption of a beat with one well goes.
inline constexpr Rect kTourCaption = {130, 39, 176, 66};

/// For an upright phone, a beat with one well has a picture of this size too.
inline constexpr Point kTallTourSize = {200, 352};
bool has_tall_picture(Beat beat);

/// The picture and the deck, `tick` sixtieths of a second into the tour.
Canvas draw_tour_picture(const TourScript& script, int tick, bool tall = false);
Canvas draw_tour_deck(const TourScript& script, int tick);
Canvas draw_tour_with_deck(const TourScript& script, int tick);

/// The bar that shows how far the tour has come, and lines that say how to pause or leave it.
void draw_tour_progress(Canvas& picture, const TourScript& script, int tick,
                        std::span<const std::string> hints);

/// What the tour's last screen offers, as the labels of keys. An empty one is left out.
struct Invitation {
  std::string_view verb = tr("PRESS");
  std::string switch_hand;
  std::string versus;
  std::string seer;
  std::string pause;
};

/// Draws it on each side of a live game's well, `age` ticks after the tour ended. Returns where
/// each key and its words are, in their order above.
std::array<Rect, 4> draw_invitation(Canvas& picture, const Invitation& keys, int age);

}  // namespace yokotame
