#pragma once

#include "art/picture/picture.hpp"

/// What the control decks are put together from.
namespace yokotame {

inline constexpr Rgb kSidewaysLight = 0xFFC030;
inline constexpr Rgb kDownLight = 0x50E070;
inline constexpr Rgb kPressLight = 0xFF6890;
inline constexpr Rgb kLegend = 0xA8B8E8;
inline constexpr Rgb kUnlit = 0x1C2444;

/// Enamelled steel with racing stripes, between chrome edges.
Canvas make_deck_panel(int width);

/// Player 0 has a red knob, and player 1 a blue one.
void draw_lever(Canvas& deck, Point base, Lever lever, int player);
/// A button sinks and lights while it is down.
void draw_button(Canvas& deck, Point centre, int radius, bool down, bool glowing);
/// A button glows on for a moment, since a press may last one frame.
void draw_buttons(Canvas& deck, const ControlPlaces& places, const WellView& view);

/// The frames for which the lever has been held sideways, up to a full charge.
int das_charge(const sega::State& state);
/// Of segment `index` of a DAS meter.
Rgb charge_colour(int index, bool full);

/// An empty display. In what goes on one, `tick` is the width of a frame.
void draw_glass(Canvas& deck, Rect glass);
/// A segment for each frame of the charge fills in the lever's direction.
/// When all are lit, the piece slides.
void draw_meter(Canvas& deck, Point corner, int tick, const sega::State& state);
/// With no DAS to show, the meter has a lamp for the back-to-back chain and a segment for each
/// clear of the combo.
void draw_meter(Canvas& deck, Point corner, int tick, const guideline::State& state);
/// The last second of left, right, down and presses, scrolling to the left.
void draw_trail(Canvas& deck, Point corner, int tick, const Effects::Trail& trail);

}  // namespace yokotame
