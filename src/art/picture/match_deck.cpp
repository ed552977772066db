// The deck with one lever for all the wells.

#include "art/picture/brush.hpp"
#include "art/picture/deck_parts.hpp"
#include "art/picture/hand_work.hpp"
#include "art/picture/match.hpp"

namespace yokotame {
namespace {

constexpr int kJunctionTop = 30;
constexpr int kCablePitch = 4;

/// The cables leave the junction box side by side, and the outer ones turn off first.
void draw_cables(Canvas& deck, std::span<const WellView> wells) {
  const int count = static_cast<int>(wells.size());
  for (int index = 0; index < count; ++index) {
    const int offset = 2 * index + 1 - count;
    const int from = deck.width() / 2 - 1 + offset * kCablePitch / 2;
    const int to = match_well_rect(index, count).centre().x - 1;
    const int y = std::abs(offset) == count - 1 ? 9 : 5;
    const int way = std::clamp(offset, -1, 1);
    const int bend = 2 * way;
    const std::array<Point, 6> path = {{{from, kJunctionTop},
                                        {from, y + 2},
                                        {from + bend, y},
                                        {to - bend, y},
                                        {to, y - 2},
                                        {to, -1}}};
    draw_cable(deck, path, index, wells[index]);
  }
}

/// A conduit joins the lever and the buttons to the box from which the cables leave.
void draw_junction(Canvas& deck) {
  const int middle = deck.width() / 2;
  constexpr std::array<Rgb, 5> kConduit = {kOutline, 0xE0E8FF, 0x9098C8, 0x585C98, kOutline};
  for (int row = 0; row < std::ssize(kConduit); ++row)
    deck.fill({middle - 30, 37 + row, 60, 1}, kConduit[row]);
  const Rect box = {middle - 11, kJunctionTop, 22, 19};
  gradient(deck, box, Ramp({0xC8D0F0, 0x8088C0, 0x484C80}, 3));
  deck.bevel(box, kOutline, kOutline);
  deck.bevel(box.grown(-1), 0xF0F4FF, 0x282850);
  deck.paste(sprite({"...0110", "..0110.", ".0110..", "0111110", "..0110.", ".0110..", "0110...",
                     "010...."},
                    {0x603008, 0xFFE050}),
             {middle - 4, box.y + 5});
}

/// Who has the lever, and its style over all the wells.
void draw_match_player(Canvas& deck, Rect glass, std::span<const WellView> wells) {
  draw_glass(deck, glass);
  draw_player_name(deck, {glass.centre().x, glass.y + 2}, wells.front());
  Effects::Style style = wells.front().effects.style;
  for (const WellView& well : wells.subspan(1)) {
    style.pieces += well.effects.style.pieces;
    style.charged += well.effects.style.charged;
    style.corrected += well.effects.style.corrected;
  }
  int y = glass.y + 12;
  for (const StyleFigure& figure : style_figures(style)) {
    draw_small_text(deck, {glass.x + 4, y}, figure.label, kLegend);
    draw_small_text(deck, {glass.right() - 4, y}, figure.value, figure.ink.top, Align::right);
    y += 8;
  }
}

}  // namespace

ControlPlaces match_controls(int count) {
  const int middle = match_width(count) / 2;
  return {{middle - 42, 38}, button_row({middle + 27, 41}, 22), 8};
}

Canvas draw_match_deck(std::span<const WellView> wells) {
  static const std::array panels = {make_deck_panel(match_width(2)),
                                    make_deck_panel(match_width(4))};
  Canvas deck = panels[wells.size() < 4 ? 0 : 1];
  const WellView& any = wells.front();
  const int margin = 6 + (deck.width() - kPictureWidth) / 4;

  draw_match_player(deck, {margin, 16, 68, 35}, wells);
  const Rect glass = {deck.width() - margin - 68, 16, 68, 35};
  draw_glass(deck, glass);
  draw_meter(deck, {glass.x + 3, glass.y + 2}, 1, std::get<sega::State>(any.state));
  draw_trail(deck, {glass.x + 4, glass.y + 18}, 1, any.effects.trail);

  draw_cables(deck, wells);
  draw_junction(deck);
  const ControlPlaces places = match_controls(static_cast<int>(wells.size()));
  draw_buttons(deck, places, any);
  draw_lever(deck, places.lever, any.status().input.lever, 0);
  return deck;
}

}  // namespace yokotame
