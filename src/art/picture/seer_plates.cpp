#include "art/picture/seer_plates.hpp"

#include <algorithm>
#include <string>

#include "art/picture/blocks.hpp"
#include "art/picture/deck_parts.hpp"
#include "art/picture/lettering.hpp"
#include "formats/commas.hpp"
#include "game/random.hpp"
#include "game/shapes.hpp"
#include "text/line_breaks.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

constexpr int kSeerPlateHeight = 42;
constexpr int kForeseenCell = 4;
constexpr Point kForeseenPitch = {19, 12};
constexpr Rgb kUnlitDot = 0x202848;

/// A lit dot for each seed that still fits. Those that stay lit keep their places.
void draw_candidates(Canvas& canvas, Rect plate, const SeerView& view) {
  const int middle = plate.centre().x;
  draw_small_text(canvas, {middle, plate.y + 3}, tr("SEEDS THAT FIT"), kAquaInk.top, Align::centre);
  const Rect field = {plate.x + 3, plate.y + 11, plate.w - 6, 18};
  const int columns = field.w / 2;
  const int rows = field.h / 2;
  const auto dot = [&](int place, Rgb colour) {
    canvas.set(field.x + place % columns * 2, field.y + place / columns * 2, colour);
  };
  for (int place = 0; place < columns * rows; ++place) dot(place, kUnlitDot);
  // A crowd saturates the field, so the dots follow the count by a power of 2/3.
  Random places(0);
  const auto many = static_cast<std::int64_t>(view.candidates) * view.candidates;
  for (std::int64_t lit = 0; lit * lit * lit < many; ++lit) {
    const int glint = Random::at(lit, view.frame / 8).below(160);
    dot(places.below(columns * rows), mix(kAquaInk.bottom, kWhite, lit < 8 ? 256 : glint));
  }
  const std::string count = view.candidates == 1 ? "1?" : with_commas(view.candidates);
  draw_text(canvas, {middle, plate.y + 32}, count, kSilverInk, Align::centre);
}

void draw_countdown(Canvas& canvas, Rect plate, const SeerView& view) {
  constexpr std::array<Message, 5> kBy = {Message{}, msg("BY A SINGLE"), msg("BY A DOUBLE"),
                                          msg("BY A TRIPLE"), msg("BY A TETRIS")};
  const int middle = plate.centre().x;
  if (view.countdown == 0) {
    const auto fits = [](std::string_view line) { return text_width(line, Face::small) <= 52; };
    int y = plate.y + 18;
    for (const std::string_view line : break_lines(tr("LOOKING FOR AN ALL CLEAR"), fits)) {
      draw_small_text(canvas, {middle, y}, line, kSilverInk.bottom, Align::centre);
      y += 8;
    }
    return;
  }
  draw_small_text(canvas, {plate.x + 3, plate.y + 18}, tr("ALL CLEAR"), kAquaInk.top);
  draw_small_text(canvas, {plate.x + 3, plate.y + 26}, tr(kBy[view.last_clear]),
                  view.last_clear == 4 ? kGoldInk.top : kAquaInk.bottom);
  draw_small_text(canvas, {plate.right() - 19, plate.y + 35},
                  tr_n("PIECE", "PIECES", view.countdown), kAquaInk.bottom, Align::centre);
  const Ink ink = view.countdown <= 3 ? kGoldInk : kSilverInk;
  const std::array stripes = {ink.top, mix(ink.top, ink.bottom, 128), ink.bottom};
  const Canvas number = large_letters(std::to_string(view.countdown), 16, stripes);
  canvas.paste(number, {plate.right() - 19 - number.width() / 2, plate.y + 16});
}

void draw_seer_status(Canvas& canvas, Rect plate, const SeerView& view) {
  const int middle = plate.centre().x;
  if (view.seed) {
    const bool flash = view.just_knew && view.frame / 8 % 2 == 0;
    if (view.just_knew) canvas.tint({plate.x, plate.y, plate.w, 14}, kGoldInk.bottom, 72);
    if (view.just_knew) {
      draw_text(canvas, {middle, plate.y + 3}, tr("IT KNOWS"), flash ? kSilverInk : kGoldInk,
                Align::centre);
    } else {
      draw_small_text(canvas, {middle, plate.y + 5}, tr("SEED {seed}", {{"seed", *view.seed}}),
                      kGoldInk.top, Align::centre);
    }
    draw_countdown(canvas, plate, view);
  } else if (view.candidates > 0) {
    draw_candidates(canvas, plate, view);
  } else {
    draw_small_text(canvas, {middle, plate.y + 13}, tr("NO SEED FITS"), kRoseInk.top,
                    Align::centre);
    draw_small_text(canvas, {middle, plate.y + 23}, tr("PLAYING AS SCORE"), kSilverInk.bottom,
                    Align::centre);
  }
}

/// In reading order. The piece that will empty the well is framed, and those after it are dim.
void draw_foreseen(Canvas& canvas, Rect area, const SeerView& view) {
  const int columns = area.w / kForeseenPitch.x;
  const int count = std::min<int>(columns * (area.h / kForeseenPitch.y), view.foreseen.size());
  const int last = view.countdown - view.pieces_shown - 1;
  const int left = area.x + (area.w - columns * kForeseenPitch.x) / 2;
  for (int i = 0; i < count; ++i) {
    const Rect box = {left + i % columns * kForeseenPitch.x,
                      area.y + i / columns * kForeseenPitch.y, kForeseenPitch.x + 1,
                      kForeseenPitch.y};
    if (i == last) canvas.bevel(box, kGoldInk.top, kGoldInk.bottom);
    const Shape& shape = shape_of(view.foreseen[i], 0);
    const Rgb colour = mix(tile_colour(tile_of(view.foreseen[i])), kOutline,
                           view.countdown > 0 && i > last ? 130 : 0);
    const Point corner = {box.centre().x - shape.width() * kForeseenCell / 2,
                          box.centre().y - shape.height() * kForeseenCell / 2};
    for (const Cell cell : shape.cells) {
      const Rect block = {corner.x + (cell.x - shape.left) * kForeseenCell,
                          corner.y + (cell.y - shape.top) * kForeseenCell, kForeseenCell,
                          kForeseenCell};
      canvas.fill(block, mix(colour, kOutline, 110));
      canvas.fill({block.x, block.y, block.w - 1, block.h - 1}, colour);
    }
  }
}

}  // namespace

Canvas draw_seer_deck(const SeerView& view) {
  static const Canvas panel = make_deck_panel(kPictureWidth);
  Canvas deck = panel;
  const Rect left = {7, 7, 100, kSeerPlateHeight};
  const Rect right = {left.right() + 10, left.y, kPictureWidth - left.right() - 17, left.h};
  draw_plate(deck, left);
  draw_seer_status(deck, left, view);
  draw_plate(deck, right);
  draw_small_text(deck, {right.centre().x, right.y + 4}, tr("IT FORESEES"), kAquaInk.top,
                  Align::centre);
  draw_foreseen(deck, {right.x, right.y + 14, right.w, right.h - 14}, view);
  return deck;
}

void draw_seer_plates(Canvas& picture, const SeerView& view, int index, int count) {
  if (count > 1) {
    const Rect plate = {117, 49 + 64 * index, 86, kSeerPlateHeight + kForeseenPitch.y + 2};
    draw_plate(picture, plate);
    draw_seer_status(picture, plate, view);
    draw_foreseen(picture, {plate.x, plate.y + kSeerPlateHeight + 1, plate.w, kForeseenPitch.y},
                  view);
    return;
  }
  const Rect left = {7, 44, 100, kSeerPlateHeight};
  draw_plate(picture, left);
  draw_seer_status(picture, left, view);
  if (view.foreseen.empty()) return;
  const Rect right = {kPictureWidth - left.right(), left.y, left.w, 12 + 4 * kForeseenPitch.y};
  draw_plate(picture, right);
  draw_small_text(picture, {right.centre().x, right.y + 3}, tr("IT FORESEES"), kAquaInk.top,
                  Align::centre);
  draw_foreseen(picture, {right.x, right.y + 10, right.w, right.h - 10}, view);
}

}  // namespace yokotame
