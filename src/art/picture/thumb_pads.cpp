#include "art/picture/thumb_pads.hpp"

#include <algorithm>

#include "art/picture/brush.hpp"
#include "art/picture/deck_parts.hpp"
#include "art/picture/lettering.hpp"

namespace yokotame {
namespace {

Canvas draw_pad_panel(Point size, const PadLabels& labels, unsigned lit_keys) {
  Canvas pad(size.x, size.y);
  const Ramp steel({0x141838, 0x28306C, 0x141838}, 24);
  for (int y = 0; y < size.y; ++y) pad.fill({0, y, size.x, 1}, steel.at(1.0 * y / size.y));
  constexpr std::array<Rgb, 3> kStripes = {0xE83048, 0xF88828, 0xF8D040};
  for (int i = 0; i < 3; ++i) {
    pad.fill({0, pad_controls(size).lever.y - 8 + 6 * i, size.x, 4},
             mix(kStripes[i], 0x28306C, 90));
  }
  for (int index = 0; index < kPadKeyCount; ++index) {
    const Rect key = pad_key_rect(size, index).grown(-2);
    const bool lit = (lit_keys >> index & 1U) != 0;
    pad.fill(key.grown(1), kOutline);
    pad.fill(key, lit ? 0xC87818 : 0x384088);
    pad.bevel(key, lit ? 0xFFE890 : 0x98A0E0, lit ? 0x784008 : 0x202450);
    draw_text(pad, {key.centre().x, key.centre().y - 3}, labels[index], kSilverInk, Align::centre);
  }
  return pad;
}

}  // namespace

Point pad_size(Rect area) {
  const auto [width, height] = kLeastPadSize;
  return {std::max(width, height * area.w / area.h), std::max(height, width * area.h / area.w)};
}

Rect pad_key_rect(Point size, int index) {
  const int height = std::clamp(size.y / 6, 24, 32);
  return {index % 2 * (size.x / 2), 3 + index / 2 * height, size.x / 2, height};
}

ControlPlaces pad_controls(Point size) {
  const int top = pad_key_rect(size, kPadKeyCount - 1).bottom();
  const Point middle = {size.x / 2, top + (size.y - top) * 5 / 8};
  return {
      middle,
      {{{middle.x - 29, middle.y + 12}, {middle.x, middle.y - 8}, {middle.x + 29, middle.y - 26}}},
      14};
}

Canvas draw_lever_pad(Point size, const PadLabels& labels, unsigned lit_keys,
                      const WellView& view) {
  Canvas pad = draw_pad_panel(size, labels, lit_keys);
  constexpr Point kBase = {24, 34};
  Canvas lever(48, 52, kClear);
  draw_lever(lever, kBase, view.status().input.lever, 0);
  const Point place = pad_controls(size).lever;
  pad.paste(lever, {place.x - 2 * kBase.x, place.y - 2 * kBase.y}, 2);
  return pad;
}

Canvas draw_button_pad(Point size, const PadLabels& labels, unsigned lit_keys,
                       const WellView& view) {
  Canvas pad = draw_pad_panel(size, labels, lit_keys);
  draw_buttons(pad, pad_controls(size), view);
  return pad;
}

}  // namespace yokotame
