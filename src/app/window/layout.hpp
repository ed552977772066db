#pragma once

#include "art/picture/picture.hpp"
#include "formats/settings.hpp"

namespace yokotame::app {

/// Where things stand in the window, in its pixels. What is hidden is empty. Nothing overlaps.
struct Layout {
  int scale = 1;  ///< Of the picture and the deck.
  Rect menu;
  Rect picture;
  Rect deck;
  Rect key_list;
  Rect panel;

  /// A part of the arcade picture.
  Rect on_screen(Rect part) const {
    return {picture.x + part.x * scale, picture.y + part.y * scale, part.w * scale, part.h * scale};
  }
};

/// Gives the picture the largest whole scale that leaves room for the rest.
Layout lay_out(Point window, const Settings& shown, float ui_scale,
               int picture_width = kPictureWidth);

/// The size at which the window opens on a screen with this much free.
Point first_window_size(Point screen, const Settings& shown, float ui_scale,
                        int picture_width = kPictureWidth);

/// The user's scale for text and widgets, or one that suits the screen.
float ui_scale_for(const Settings& settings, Point screen);

}  // namespace yokotame::app
