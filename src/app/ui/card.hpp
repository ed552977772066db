#pragma once

#include <functional>
#include <string_view>

#include "art/picture/canvas.hpp"

/// Cards: small windows on the picture, for the coach, the notices and what they offer.
namespace yokotame::app {

struct Card {
  const char* id = "";
  Rect place;  ///< It is as wide as this, and hangs from its top or stands on its bottom.
  bool at_bottom = false;
  bool takes_clicks = true;
};

void draw_card(const Card& card, const std::function<void()>& draw_contents);

/// The same for a touch screen: it fills `place`, and scrolls.
void draw_sheet(const char* id, Rect place, const std::function<void()>& draw_contents);
/// Makes a part of the picture, or of whatever else ImGui did not draw, into a button. Returns
/// whether it was clicked.
bool hot_spot(std::string_view id, Rect place, std::string_view tip = {});

/// The first line, with a cross at its right. Returns whether that was clicked.
bool card_title(std::string_view title);
/// A button as wide as the card, with `key` at its right. The `main` one is lit.
bool card_button(const char* label, std::string_view key = {}, bool main = false);
/// A label with a value at its right.
void card_figure(std::string_view label, std::string_view value);

}  // namespace yokotame::app
