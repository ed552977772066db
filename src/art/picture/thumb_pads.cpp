#include "art/picture/thumb_pads.hpp"

#include <algorithm>

#include "art/picture/brush.hpp"
#include "art/picture/deck_parts.hpp"
#include "art/picture/lettering.hpp"

namespace yokotame {
namespace {

/// The least that holds the lever, or the buttons.
constexpr Point kLeastPadSize = {96, 92};

Canvas draw_pad_panel(Point size) {
  Canvas pad(size.x, size.y);
  const Ramp steel({0x141838, 0x28306C, 0x141838}, 24);
  for (int y = 0; y < size.y; ++y) pad.fill({0, y, size.x, 1}, steel.at(1.0 * y / size.y));
  constexpr std::array<Rgb, 3> kStripes = {0xE83048, 0xF88828, 0xF8D040};
  for (int i = 0; i < 3; ++i) {
    pad.fill({0, pad_controls(size).lever.y - 8 + 6 * i, size.x, 4},
             mix(kStripes[i], 0x28306C, 90));
  }
  return pad;
}

}  // namespace

Point pad_size(Rect area) {
  const auto [width, height] = kLeastPadSize;
  return {std::max(width, height * area.w / area.h), std::max(height, width * area.h / area.w)};
}

ControlPlaces pad_controls(Point size) {
  const Point middle = {size.x / 2, size.y - std::clamp(size.y * 2 / 5, 33, 60)};
  return {
      middle,
      {{{middle.x - 29, middle.y + 12}, {middle.x, middle.y - 8}, {middle.x + 29, middle.y - 26}}},
      14};
}

Canvas draw_lever_pad(Point size, const WellView& view) {
  Canvas pad = draw_pad_panel(size);
  constexpr Point kBase = {24, 34};
  Canvas lever(48, 52, kClear);
  draw_lever(lever, kBase, view.status().input.lever, 0);
  const Point place = pad_controls(size).lever;
  pad.paste(lever, {place.x - 2 * kBase.x, place.y - 2 * kBase.y}, 2);
  return pad;
}

Canvas draw_button_pad(Point size, const WellView& view) {
  Canvas pad = draw_pad_panel(size);
  draw_buttons(pad, pad_controls(size), view);
  return pad;
}

void draw_touch_key(Canvas& canvas, Rect place, std::string_view label, KeyLook look) {
  const bool lit = look == KeyLook::lit;
  const Rect key = place.grown(-1);
  canvas.fill(place, kOutline);
  canvas.fill(key, lit ? 0xC87818 : 0x384088);
  canvas.tint({key.x, key.centre().y, key.w, key.h - key.h / 2}, kOutline, 36);
  canvas.bevel(key, lit ? 0xFFE890 : 0x98A0E0, lit ? 0x784008 : 0x202450);
  const Point at = {key.centre().x, key.centre().y - 3};
  if (text_width(label, Face::running) <= key.w - 2) {
    draw_outlined_text(canvas, at, label, kSilverInk);
  } else {
    draw_small_text(canvas, at, label, kWhite, Align::centre);
  }
  if (look == KeyLook::disabled) canvas.tint(key, kOutline, 150);
}

}  // namespace yokotame
