#include "app/ui/layout.hpp"

#include <algorithm>
#include <cmath>

namespace yokotame::app {
namespace {

// At a UI scale of 1.
constexpr int kMenuHeight = 23;
constexpr int kKeyListHeight = 92;
constexpr int kKeyColumnWidth = 180;
constexpr int kBestPanelWidth = 720;
constexpr int kLeastPanelHeight = 380;
constexpr int kTitleBarHeight = 40;

int scaled_by(int length, double scale) {
  return static_cast<int>(std::lround(length * scale));
}

/// The picture with the deck under it, in the picture's pixels.
Point machine_size(const Settings& shown, int picture_width) {
  return {picture_width, kPictureHeight + (shown.deck ? kDeckHeight : 0)};
}

/// The largest scale at which `machine` fits in `room`, and is still a whole number of pixels high.
double fitting_scale(Point machine, Point room, bool whole) {
  const int steps = std::min(room.x * kDeckHeight / machine.x, room.y * kDeckHeight / machine.y);
  const double scale = std::max(1.0, 1.0 * steps / kDeckHeight);
  return whole ? std::floor(scale) : scale;
}

/// Puts the picture and the deck in the middle of `room`, and returns what they cover.
Rect place_machine(Layout& layout, Point machine, Rect room) {
  const int width = scaled_by(machine.x, layout.scale);
  const int height = scaled_by(machine.y, layout.scale);
  const Rect all = {room.x + std::max(room.w - width, 0) / 2,
                    room.y + std::max(room.h - height, 0) / 2, width, height};
  layout.picture = {all.x, all.y, width, scaled_by(kPictureHeight, layout.scale)};
  if (height > layout.picture.h) {
    layout.deck = {all.x, layout.picture.bottom(), width, height - layout.picture.h};
  }
  return all;
}

/// The picture has the full width, with the panel below it.
void lay_out_upright(Layout& layout, Rect room, Point machine, const Settings& shown,
                     float ui_scale) {
  const int least = scaled_by(kLeastPanelHeight, ui_scale);
  layout.scale = fitting_scale(machine, {room.w, room.h - least}, shown.whole_scale);
  const int top = place_machine(layout, machine, {room.x, room.y, room.w, 0}).bottom();
  layout.panel = {0, top, room.w, std::max(room.bottom() - top, 0)};
}

/// The key list goes beside the picture where there is room to spare, and otherwise below it.
void lay_out_with_keys(Layout& layout, Rect room, Point machine, const Settings& shown,
                       float ui_scale, bool may_go_beside) {
  const int column = scaled_by(kKeyColumnWidth, ui_scale);
  layout.scale = fitting_scale(machine, {room.w, room.h}, shown.whole_scale);
  const bool beside = may_go_beside && room.w >= scaled_by(machine.x, layout.scale) + 2 * column;
  if (!shown.key_list || beside) {
    const Rect all = place_machine(layout, machine, room);
    if (shown.key_list) layout.key_list = {all.right(), all.y, column, all.h};
    return;
  }
  const int keys = scaled_by(kKeyListHeight, ui_scale);
  // The list is squeezed before the picture drops a whole size.
  const int least = shown.whole_scale ? keys * 3 / 4 : keys;
  layout.scale = fitting_scale(machine, {room.w, room.h - least}, shown.whole_scale);
  const Rect all = place_machine(layout, machine, {room.x, room.y, room.w, room.h - keys});
  const int width = std::max(all.w, std::min(room.w, 4 * column));
  layout.key_list = {room.x + std::max(room.w - width, 0) / 2, all.bottom(), width,
                     std::clamp(room.bottom() - all.bottom(), 0, keys)};
}

/// The user's choice, or else what the largest picture leaves.
int panel_width(Rect room, Point machine, const Settings& shown, float ui_scale) {
  const int least = scaled_by(kMinPanelWidth, ui_scale);
  int width = scaled_by(shown.panel_width, ui_scale);
  if (shown.panel_width == 0) {
    Layout largest;
    lay_out_with_keys(largest, {room.x, room.y, room.w - least, room.h}, machine, shown, ui_scale,
                      false);
    width = std::min(room.w - largest.picture.w, scaled_by(kBestPanelWidth * 5 / 4, ui_scale));
  }
  return std::clamp(std::max(width, least), 0, std::max(room.w - machine.x, 0));
}

}  // namespace

Rect Layout::on_screen(Rect part) const {
  const double across = 1.0 * picture.w / visible.w;
  const int left = scaled_by(part.x - visible.x, across);
  const int top = scaled_by(part.y, scale);
  return {picture.x + left, picture.y + top, scaled_by(part.right() - visible.x, across) - left,
          scaled_by(part.bottom(), scale) - top};
}

void place_picture(Layout& layout, PictureShape shape, Rect room) {
  layout.scale = std::min(1.0 * room.h / shape.size.y, 1.0 * room.w / shape.least_width);
  // As much is cut from each side. What is left is stretched by under a pixel, to leave no gap.
  const int fitting = 2 * scaled_by(room.w, 0.5 / layout.scale);
  const int width = std::clamp(fitting, shape.least_width, shape.size.x);
  layout.visible = {(shape.size.x - width) / 2, 0, width, shape.size.y};
  const Point size = {width < fitting ? scaled_by(width, layout.scale) : room.w,
                      scaled_by(shape.size.y, layout.scale)};
  layout.picture = {room.x + (room.w - size.x) / 2, room.y + (room.h - size.y) / 2, size.x, size.y};
}

Layout lay_out_show(Point window, PictureShape shape) {
  Layout layout;
  const int height = shape.size.y;
  shape.size.y += kDeckHeight;
  place_picture(layout, shape, {0, 0, window.x, window.y});
  const Rect all = layout.picture;
  layout.visible.h = height;
  layout.picture.h = scaled_by(height, layout.scale);
  layout.deck = {all.x, layout.picture.bottom(), all.w, all.h - layout.picture.h};
  layout.deck_pixels = layout.visible.w;
  return layout;
}

Layout lay_out(Point window, const Settings& shown, float ui_scale, int picture_width) {
  Layout layout;
  layout.menu = {0, 0, window.x, scaled_by(kMenuHeight, ui_scale)};
  layout.visible = {0, 0, picture_width, kPictureHeight};
  layout.deck_pixels = picture_width;
  Rect room = {0, layout.menu.h, window.x, window.y - layout.menu.h};
  const Point machine = machine_size(shown, picture_width);
  if (window.y > window.x && shown.panel) {
    lay_out_upright(layout, room, machine, shown, ui_scale);
  } else {
    if (shown.panel) {
      room.w -= panel_width(room, machine, shown, ui_scale);
      layout.panel = {room.w, room.y, window.x - room.w, room.h};
    }
    lay_out_with_keys(layout, room, machine, shown, ui_scale, !shown.panel);
  }
  return layout;
}

Point first_window_size(Point screen, const Settings& shown, float ui_scale, int picture_width) {
  const Point room = {screen.x, screen.y - scaled_by(kTitleBarHeight, ui_scale)};
  const Point machine = machine_size(shown, picture_width);
  const int menu = scaled_by(kMenuHeight, ui_scale);
  const int keys = shown.key_list ? scaled_by(kKeyListHeight, ui_scale) : 0;
  const int least_panel = shown.panel ? scaled_by(kMinPanelWidth, ui_scale) : 0;
  double scale =
      std::min(fitting_scale(machine, {room.x - least_panel, room.y - menu - keys}, false),
               std::round(3.0 * ui_scale));
  // A whole multiple is the sharpest, and worth a tenth of the size.
  if (shown.whole_scale || std::floor(scale) >= 0.9 * scale) scale = std::floor(scale);
  const int wanted_panel = shown.panel_width > 0 ? shown.panel_width : kBestPanelWidth;
  const int panel = shown.panel ? scaled_by(wanted_panel, ui_scale) : 0;
  return {std::min(room.x, scaled_by(machine.x, scale) + panel),
          std::min(room.y, menu + scaled_by(machine.y, scale) + keys)};
}

float ui_scale_for(const Settings& settings, Point screen, float density) {
  if (settings.ui_scale != 0) return density * static_cast<float>(settings.ui_scale) / 100;
  // Quarter steps above 1080 rows. The size that a screen claims in inches is too often wrong.
  const int quarters = std::clamp(std::min(screen.x, screen.y) * 4 / 1080, 4, 12);
  return density * static_cast<float>(quarters) / 4;
}

}  // namespace yokotame::app
