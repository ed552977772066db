// The deck with a lever for each well.

#include "art/picture/brush.hpp"
#include "art/picture/deck_parts.hpp"
#include "art/picture/hand_work.hpp"
#include "art/picture/well.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

/// The figures that stand above the buttons, centred on `middle`.
void draw_deck_figures(Canvas& deck, int middle, int pitch, const WellView& view) {
  const auto draw_figure = [&](int x, const StyleFigure& figure) {
    draw_text(deck, {x, 5}, figure.value, figure.ink, Align::centre);
    draw_small_text(deck, {x, 14}, figure.label, kLegend, Align::centre);
  };
  if (!look_of(view).has_style) {
    return draw_figure(middle, {tr("INPUTS A SECOND"),
                                std::to_string(view.effects.inputs_a_second()), kSilverInk});
  }
  int x = middle - pitch;
  for (const StyleFigure& figure : style_figures(view.effects.style)) {
    draw_figure(x, figure);
    x += pitch;
  }
}

void draw_meter_and_lanes(Canvas& deck, Point corner, int tick, const WellView& view) {
  std::visit([&](const auto& state) { draw_meter(deck, corner, tick, state); }, view.state);
  draw_trail(deck, {corner.x + 2 * tick, corner.y + 15}, tick, view.effects.trail);
}

void draw_wide_display(Canvas& deck, const WellView& view) {
  const Rect glass = {174, 6, 140, 45};
  const int left = glass.x + 11;
  draw_glass(deck, glass);
  const bool has_hand = !view.hand.empty();
  const std::string name(tr_name(has_hand ? view.hand : view.player));
  draw_text(deck, {left, glass.y + 2}, view.ai ? tr("AI: {name}", {{"name", name}}) : name,
            ink_of_hand(view.hand));
  if (has_hand) {
    draw_small_text(deck, {glass.right() - 4, glass.y + 3}, tr_name(view.player), kLegend,
                    Align::right);
  }
  draw_meter_and_lanes(deck, {left, glass.y + 13}, 2, view);
  if (look_of(view).has_style) {
    draw_small_text(deck, {left + 72, glass.y + 13},
                    tr("{rate} INPUTS/S", {{"rate", view.effects.inputs_a_second()}}), kDimInk.top,
                    Align::right);
  }
  static const Canvas legend =
      sprite({"..00.", "0000.", "..00.", ".....", ".00..", ".0000", ".00..", ".....",  //
              "11111", ".111.", "..1..", ".....", ".222.", ".222.", ".222."},
             {kSidewaysLight, kDownLight, kPressLight});
  deck.paste(legend, {glass.x + 5, glass.y + 28});
}

}  // namespace

ControlPlaces deck_controls(int index, int count) {
  if (count == 1) return {{29, 36}, button_row({86, 41}, 27), 9};
  const int left = index * kPictureWidth / 2;
  return {{left + 22, 36}, button_row({left + 51, 41}, 15), 5};
}

Canvas draw_deck(std::span<const WellView> wells) {
  static const Canvas panel = make_deck_panel(kPictureWidth);
  Canvas deck = panel;
  const int count = static_cast<int>(wells.size());
  for (int index = 0; index < count; ++index) {
    const WellView& view = wells[index];
    const ControlPlaces places = deck_controls(index, count);
    draw_buttons(deck, places, view);
    draw_lever(deck, places.lever, view.status().input.lever, index);
    if (count == 1) {
      draw_deck_figures(deck, 112, 39, view);
      draw_wide_display(deck, view);
    } else {
      const Rect glass = {index * kPictureWidth / 2 + 91, 21, 66, 31};
      draw_deck_figures(deck, glass.x + 11, 37, view);
      draw_glass(deck, glass);
      draw_meter_and_lanes(deck, {glass.x + 2, glass.y + 1}, 1, view);
    }
  }
  return deck;
}

}  // namespace yokotame
