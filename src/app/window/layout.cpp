#include "app/window/layout.hpp"

#include <algorithm>
#include <cmath>

namespace yokotame::app {
namespace {

// At a UI scale of 1.
constexpr int kMenuHeight = 23;
constexpr int kKeyListHeight = 92;
constexpr int kLeastPanelWidth = 380;
constexpr int kBestPanelWidth = 720;
constexpr int kTitleBarHeight = 40;

int scaled_by(int length, float ui_scale) {
  return static_cast<int>(std::lround(static_cast<float>(length) * ui_scale));
}

/// In the picture's pixels.
int machine_height(const Settings& shown) {
  return kPictureHeight + (shown.deck ? kDeckHeight : 0);
}

}  // namespace

Layout lay_out(Point window, const Settings& shown, float ui_scale, int picture_width) {
  Layout layout;
  layout.menu = {0, 0, window.x, scaled_by(kMenuHeight, ui_scale)};
  const int height = window.y - layout.menu.h;
  const int least_panel = shown.panel ? scaled_by(kLeastPanelWidth, ui_scale) : 0;
  const int keys = shown.key_list ? scaled_by(kKeyListHeight, ui_scale) : 0;
  // The key list gives up its last row before the picture drops a size.
  layout.scale = std::max(1, std::min((window.x - least_panel) / picture_width,
                                      (height - keys * 3 / 4) / machine_height(shown)));

  const int width = picture_width * layout.scale;
  const int machine = machine_height(shown) * layout.scale;
  const int most_panel = shown.panel ? scaled_by(kBestPanelWidth * 5 / 4, ui_scale) : 0;
  const int column = std::max(width, window.x - most_panel);
  const int left = (column - width) / 2;
  const int top = layout.menu.h + std::max(0, (height - machine - keys) / 2);
  layout.picture = {left, top, width, kPictureHeight * layout.scale};
  if (shown.deck) layout.deck = {left, layout.picture.bottom(), width, kDeckHeight * layout.scale};
  if (shown.key_list) {
    layout.key_list = {left, top + machine, width, std::clamp(window.y - top - machine, 0, keys)};
  }
  if (shown.panel) layout.panel = {column, layout.menu.h, window.x - column, height};
  return layout;
}

Point first_window_size(Point screen, const Settings& shown, float ui_scale, int picture_width) {
  const Point room = {screen.x, screen.y - scaled_by(kTitleBarHeight, ui_scale)};
  const Layout largest = lay_out(room, shown, ui_scale, picture_width);
  const int scale = std::min(largest.scale, scaled_by(3, ui_scale));
  const int panel = shown.panel ? scaled_by(kBestPanelWidth, ui_scale) : 0;
  const int keys = shown.key_list ? scaled_by(kKeyListHeight, ui_scale) : 0;
  return {std::min(room.x, picture_width * scale + panel),
          std::min(room.y, largest.menu.h + machine_height(shown) * scale + keys)};
}

float ui_scale_for(const Settings& settings, Point screen) {
  if (settings.ui_scale != 0) return static_cast<float>(settings.ui_scale) / 100;
  // Quarter steps above 1080 rows. The size that a screen claims in inches is too often wrong.
  const int quarters = std::clamp(std::min(screen.x, screen.y) * 4 / 1080, 4, 12);
  return static_cast<float>(quarters) / 4;
}

}  // namespace yokotame::app
