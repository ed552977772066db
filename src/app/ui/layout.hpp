#pragma once

#include <array>
#include <vector>

#include "art/picture/picture.hpp"
#include "formats/settings.hpp"

namespace yokotame::app {

struct PictureShape {
  Point size = {kPictureWidth, kPictureHeight};
  int least_width = size.x;  ///< Of the middle part that must be seen.
  int deck_width = size.x;
};

/// Where things stand in the window, in the screen's own pixels. What is hidden is empty. Nothing
/// overlaps.
struct Layout {
  double scale = 1;  ///< Of the picture.
  Rect menu;
  Rect picture;
  Rect deck;
  Rect key_list;
  Rect panel;
  Rect visible;         ///< The part of the picture that is shown, in its own pixels.
  int deck_pixels = 0;  ///< The same for the deck's width.

  // For a touch screen.
  bool touch = false;
  Rect key_block;
  std::vector<Rect> keys;    ///< They fill the block.
  Rect sheet;                ///< For the top screen's card.
  std::array<Rect, 2> pads;  ///< For the left and the right thumb.

  /// A part of the arcade picture.
  Rect on_screen(Rect part) const;
};

/// Makes the picture as large as the rest allows.
Layout lay_out(Point window, const Settings& shown, float ui_scale,
               int picture_width = kPictureWidth);

/// Makes the picture as large as fits in `room`, with as much of its sides as that leaves in sight.
void place_picture(Layout& layout, PictureShape shape, Rect room);

/// Nothing but the picture and the deck.
Layout lay_out_show(Point window, PictureShape shape);

/// The size at which the window opens on a screen with this much free.
Point first_window_size(Point screen, const Settings& shown, float ui_scale,
                        int picture_width = kPictureWidth);

/// The user's scale for text and widgets, or one that suits the screen. `screen` is in a desktop's
/// pixels, each of which is `density` of the screen's own.
float ui_scale_for(const Settings& settings, Point screen, float density = 1);

}  // namespace yokotame::app
