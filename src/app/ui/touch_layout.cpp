#include "app/ui/touch_layout.hpp"

#include <algorithm>
#include <cmath>

namespace yokotame::app {
namespace {

// At a UI scale of 1.
constexpr int kKeyRowHeight = kLeastTarget + 6;
constexpr int kMostKeysInRow = 5;
constexpr int kStripHeight = 76;  ///< Of the sheet over the pads: a title and two lines.
constexpr int kKeyColumnsWidth = 190;
constexpr int kSidePadWidth = 150;

class TouchPlanner {
 public:
  TouchPlanner(Point window, float ui_scale, PictureShape shape, const TouchControls& controls,
               bool with_deck)
      : window_(window),
        ui_scale_(ui_scale),
        shape_(shape),
        controls_(controls),
        with_deck_(with_deck) {
    layout.touch = true;
    layout.deck_pixels = shape.deck_width;
  }

  void upright_with_keys_on_top();
  void upright_with_keys_below();
  void sideways();

  Layout layout;

 private:
  int length(int at_scale_1) const { return static_cast<int>(std::ceil(at_scale_1 * ui_scale_)); }
  int key_count() const { return static_cast<int>(controls_.keys.size()); }
  int rows_of(int columns) const { return (key_count() + columns - 1) / columns; }
  int upright_columns() const {
    return key_count() > kMostKeysInRow ? (key_count() + 1) / 2 : key_count();
  }
  void place_keys(Rect block, int columns);

  Point window_;
  float ui_scale_;
  PictureShape shape_;
  const TouchControls& controls_;
  bool with_deck_;
};

/// A short row comes first, so that the last key, which pauses and resumes, keeps its corner.
void TouchPlanner::place_keys(Rect block, int columns) {
  layout.key_block = block;
  const int rows = rows_of(columns);
  for (int row = 0; row < rows; ++row) {
    const int count = row == 0 ? key_count() - (rows - 1) * columns : columns;
    const int top = block.h * row / rows;
    for (int column = 0; column < count; ++column) {
      const int left = block.w * column / count;
      layout.keys.push_back({block.x + left, block.y + top, block.w * (column + 1) / count - left,
                             block.h * (row + 1) / rows - top});
    }
  }
}

/// For playing and for lessons. The keys are as far as can be from thumbs that are busy.
void TouchPlanner::upright_with_keys_on_top() {
  const int lower = std::clamp(window_.y * 36 / 100, length(260), length(420));
  Rect rest = {0, window_.y - lower, window_.x, lower};
  const auto take = [&rest](int height) {
    const Rect part = {rest.x, rest.y, rest.w, height};
    rest = {rest.x, part.bottom(), rest.w, rest.h - height};
    return part;
  };
  place_picture(layout, shape_, {0, 0, window_.x, rest.y});
  place_keys(take(rows_of(upright_columns()) * length(kKeyRowHeight)), upright_columns());
  if (controls_.sheet != Sheet::none)
    layout.sheet = take(controls_.pads ? length(kStripHeight) : rest.h);
  if (!controls_.pads) return;
  const int half = rest.w / 2;
  layout.pads = {{{0, rest.y, half, rest.h}, {half, rest.y, rest.w - half, rest.h}}};
}

/// For watching. A pause puts the sheet in the place of the deck and a row of keys, so the picture
/// keeps still.
void TouchPlanner::upright_with_keys_below() {
  const int rows = rows_of(upright_columns());
  const bool sheet = controls_.sheet != Sheet::none;
  const int deck_width = std::min(window_.x, length(520));
  const int deck = with_deck_ && !sheet ? deck_width * kDeckHeight / shape_.deck_width : 0;
  const int least_keys = rows * length(kKeyRowHeight);
  int lower = least_keys + deck;
  if (sheet || rows > 1)
    lower = std::max(lower, std::clamp(window_.y * 22 / 100, length(170), length(260)));
  const int keys = sheet ? least_keys : lower - deck;
  place_picture(layout, shape_, {0, 0, window_.x, window_.y - lower});
  place_keys({0, window_.y - keys, window_.x, keys}, upright_columns());
  const int top = layout.picture.bottom();
  if (sheet) layout.sheet = {0, top, window_.x, window_.y - keys - top};
  if (deck > 0) layout.deck = {(window_.x - deck_width) / 2, top, deck_width, deck};
}

/// The keys are at the right, over the buttons if there are pads.
void TouchPlanner::sideways() {
  constexpr int kColumns = 2;
  const int side = length(controls_.pads ? kSidePadWidth : kKeyColumnsWidth);
  const int left = controls_.pads ? side : 0;
  Rect room = {left, 0, window_.x - side - left, window_.y};
  if (controls_.pads) {
    const int keys = rows_of(kColumns) * length(kKeyRowHeight);
    place_keys({room.right(), 0, side, keys}, kColumns);
    layout.pads = {{{0, 0, side, window_.y}, {room.right(), keys, side, window_.y - keys}}};
  } else {
    const int keys = std::min(rows_of(kColumns) * length(2 * kKeyRowHeight), window_.y);
    place_keys({room.right(), window_.y - keys, side, keys}, kColumns);
  }

  if (controls_.sheet != Sheet::none) {
    const int wanted = (shape_.least_width + 16) * room.h / shape_.size.y;
    const int width = std::min(wanted, std::max(room.w - length(280), room.w / 2));
    layout.sheet = {room.x + width, 0, room.w - width, room.h};
    room.w = width;
  } else if (with_deck_ && !controls_.pads) {
    const Layout machine = lay_out_show({room.w, room.h}, shape_);
    layout.scale = machine.scale;
    layout.picture = machine.picture;
    layout.visible = machine.visible;
    layout.deck = machine.deck;
    layout.deck_pixels = machine.deck_pixels;
    return;
  }
  place_picture(layout, shape_, room);
}

}  // namespace

bool is_narrow(Point window, const TouchControls& controls) {
  return window.y > window.x || controls.sheet != Sheet::none;
}

Layout lay_out_for_touch(Point window, float ui_scale, PictureShape shape,
                         const TouchControls& controls, bool with_deck) {
  // In a window smaller than any phone, all is made smaller.
  const float fitting = std::min(static_cast<float>(std::min(window.x, window.y)) / 260,
                                 static_cast<float>(std::max(window.x, window.y)) / 480);
  TouchPlanner planner(window, std::min(ui_scale, fitting), shape, controls, with_deck);
  if (window.y <= window.x) {
    planner.sideways();
  } else if (controls.pads || controls.sheet == Sheet::large) {
    planner.upright_with_keys_on_top();
  } else {
    planner.upright_with_keys_below();
  }
  return planner.layout;
}

}  // namespace yokotame::app
