// The deck with one lever for all the wells.

#include <fmt/format.h>

#include "art/picture/brush.hpp"
#include "art/picture/deck_parts.hpp"
#include "art/picture/match.hpp"

namespace yokotame {
namespace match_deck {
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

void draw_player(Canvas& deck, Rect glass, const WellView& view) {
  draw_glass(deck, glass);
  const int middle = glass.centre().x + 1;
  draw_text(deck, {middle, glass.y + 3}, view.player, kGoldInk, Align::centre);
  if (!view.hand.empty())
    draw_small_text(deck, {middle, glass.y + 14}, view.hand + " HAND", kAquaInk.top, Align::centre);
  draw_text(deck, {glass.x + 20, glass.y + 24}, std::to_string(view.effects.inputs_a_second()),
            kSilverInk, Align::right);
  draw_small_text(deck, {glass.x + 24, glass.y + 25}, "INPUTS/S", kLegend);
}

}  // namespace
}  // namespace match_deck

Canvas draw_match_deck(std::span<const WellView> wells) {
  static const std::array panels = {make_deck_panel(match_width(2)),
                                    make_deck_panel(match_width(4))};
  Canvas deck = panels[wells.size() < 4 ? 0 : 1];
  const WellView& any = wells.front();
  const int middle = deck.width() / 2;
  const int margin = 6 + (deck.width() - kPictureWidth) / 4;

  match_deck::draw_player(deck, {margin, 16, 68, 35}, any);
  const Rect glass = {deck.width() - margin - 68, 16, 68, 35};
  draw_glass(deck, glass);
  draw_meter(deck, {glass.x + 4, glass.y + 2}, 1, std::get<sega::State>(any.state));
  draw_trail(deck, {glass.x + 4, glass.y + 18}, 1, any.effects.trail);

  match_deck::draw_cables(deck, wells);
  match_deck::draw_junction(deck);
  draw_buttons(deck, {middle + 27, 41}, 22, 8, any);
  draw_lever(deck, {middle - 42, 38}, any.status().input.lever, 0);
  return deck;
}

}  // namespace yokotame
