#pragma once

#include <array>

#include "art/picture/picture.hpp"
#include "formats/settings.hpp"

namespace yokotame::app {

/// Where things stand in the window, in the screen's own pixels. What is hidden is empty. Nothing
/// overlaps.
struct Layout {
  double scale = 1;  ///< Of the picture and the deck.
  Rect menu;
  Rect picture;
  Rect deck;
  Rect key_list;
  Rect panel;
  std::array<Rect, 2> pads;  ///< For the left and the right thumb.

  /// A part of the arcade picture.
  Rect on_screen(Rect part) const;
};

/// Makes the picture as large as the rest allows. With `thumbs`, pads fill the room around it,
/// unless the panel does.
Layout lay_out(Point window, const Settings& shown, float ui_scale,
               int picture_width = kPictureWidth, bool thumbs = false);

/// The size at which the window opens on a screen with this much free.
Point first_window_size(Point screen, const Settings& shown, float ui_scale,
                        int picture_width = kPictureWidth);

/// The user's scale for text and widgets, or one that suits the screen. `screen` is in a desktop's
/// pixels, each of which is `density` of the screen's own.
float ui_scale_for(const Settings& settings, Point screen, float density = 1);

}  // namespace yokotame::app
