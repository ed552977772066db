// The deck with a lever for each well.

#include "art/picture/brush.hpp"
#include "art/picture/deck_parts.hpp"
#include "art/picture/lettering.hpp"
#include "art/picture/picture.hpp"
#include "game/sega/rules.hpp"

namespace yokotame {
namespace {

/// Where one player's controls stand, from the left of their share of the deck.
struct DeckPlan {
  int lever_x;
  int button_x;
  int button_pitch;
  int button_radius;
  Rect display;
  int tick;  ///< The width of one frame in the trail. A segment of the meter is three.
};

constexpr DeckPlan kWideDeck = {42, 92, 25, 9, {172, 6, 138, 45}, 2};
constexpr DeckPlan kHalfDeck = {23, 52, 15, 5, {92, 6, 64, 45}, 1};
constexpr int kLeverY = 36;

void draw_display(Canvas& deck, Rect glass, int tick, const WellView& view) {
  draw_glass(deck, glass);
  const int left = glass.right() - sega::kFramesPerSecond * tick - tick - 1;
  const bool has_hand = !view.hand.empty();
  draw_text(deck, {left, glass.y + 2}, has_hand ? view.hand : view.player, kGoldInk);
  std::visit(
      [&](const auto& state) {
        draw_meter(deck, {left, glass.y + 12}, tick, state);
      },
      view.state);
  draw_trail(deck, {left, glass.y + 28}, tick, view.effects.trail);
  if (tick == 1) return;
  if (has_hand) {
    draw_small_text(deck, {glass.right() - 4, glass.y + 3}, "AGENT: " + view.player, kLegend,
                    Align::right);
  }
  static const Canvas legend =
      sprite({"..00.", "0000.", "..00.", ".....", ".00..", ".0000", ".00..", ".....",  //
              "11111", ".111.", "..1..", ".....", ".222.", ".222.", ".222."},
             {kSidewaysLight, kDownLight, kPressLight});
  deck.paste(legend, {glass.x + 5, glass.y + 28});
}

void draw_controls(Canvas& deck, int left, const DeckPlan& plan, const WellView& view, int player) {
  draw_buttons(deck, {left + plan.button_x, 40}, plan.button_pitch, plan.button_radius, view);
  draw_lever(deck, {left + plan.lever_x, kLeverY}, view.status().input.lever, player);

  const int middle = left + plan.button_x + plan.button_pitch + 1;
  draw_text(deck, {middle, 7}, std::to_string(view.effects.inputs_a_second()), kSilverInk,
            Align::centre);
  draw_small_text(deck, {middle, 17}, plan.tick == 1 ? "INPUTS/S" : "INPUTS A SECOND", kLegend,
                  Align::centre);
  Rect glass = plan.display;
  glass.x += left;
  draw_display(deck, glass, plan.tick, view);
}

}  // namespace

Canvas draw_deck(std::span<const WellView> wells) {
  static const Canvas panel = make_deck_panel(kPictureWidth);
  Canvas deck = panel;
  for (std::size_t i = 0; i < wells.size(); ++i) {
    draw_controls(deck, static_cast<int>(i) * kPictureWidth / 2,
                  wells.size() == 1 ? kWideDeck : kHalfDeck, wells[i], static_cast<int>(i));
  }
  return deck;
}

}  // namespace yokotame
