// The parts of the picture that only Guideline rules have.

#include "art/picture/blocks.hpp"
#include "art/picture/brush.hpp"
#include "art/picture/lettering.hpp"
#include "art/picture/well.hpp"
#include "game/guideline/names.hpp"

namespace yokotame {
namespace {

using guideline::State;

constexpr int kFlashFrames = 12;
constexpr int kAwardFrames = 100;
constexpr int kSmallCell = 5;

/// A piece as it spawns, centred on `centre`, in blocks `side` wide.
void draw_waiting_piece(Canvas& canvas, Point centre, Piece piece, int side, bool dim = false) {
  const guideline::Form& form = guideline::form_of(piece, 0);
  const Tile tile = dim ? Tile::garbage : tile_of(piece);
  for (const guideline::Offset cell : form.cells) {
    const Rect at = {centre.x + (2 * cell.x - form.width) * side / 2,
                     centre.y + (form.height - 2 * cell.y - 2) * side / 2, side, side};
    if (side == kCellSize) {
      canvas.paste(block_sprite(tile), {at.x, at.y});
    } else {
      canvas.fill(at, tile_colour(tile));
      canvas.bevel(at, mix(tile_colour(tile), kWhite, 130), mix(tile_colour(tile), kOutline, 130));
    }
  }
}

void draw_hold(Canvas& canvas, Point centre, const State& state, int side) {
  if (state.hold) draw_waiting_piece(canvas, centre, *state.hold, side, state.hold_used);
}

void draw_queue(Canvas& canvas, Point first, const State& state, int side) {
  for (const Piece piece : state.previews) {
    draw_waiting_piece(canvas, first, piece, side);
    first.y += 3 * side + 1;
  }
}

/// The hold stands to the left of the well, and the previews to the right.
void draw_wide_plates(Canvas& canvas, Rect well, const State& state) {
  const Rect hold = {well.x - 58, well.y - 5, 44, 38};
  draw_plate(canvas, hold);
  draw_text(canvas, {hold.centre().x, hold.y + 3}, "HOLD", kAquaInk, Align::centre);
  draw_hold(canvas, {hold.centre().x, hold.y + 24}, state, kCellSize);

  const Rect next = {well.right() + 14, hold.y, hold.w, 138};
  draw_plate(canvas, next);
  draw_text(canvas, {next.centre().x, next.y + 3}, "NEXT", kAquaInk, Align::centre);
  draw_queue(canvas, {next.centre().x, next.y + 24}, state, kCellSize);
}

/// Between two wells there is room for one narrow plate each.
void draw_narrow_plate(Canvas& canvas, Rect well, const State& state) {
  const bool left = well.x < kPictureWidth / 2;
  const Rect plate = {left ? well.right() + 14 : well.x - 44, 52, 30, 117};
  const int middle = plate.centre().x;
  draw_plate(canvas, plate);
  draw_small_text(canvas, {middle, plate.y + 3}, "HOLD", kAquaInk.top, Align::centre);
  draw_hold(canvas, {middle, plate.y + 17}, state, kSmallCell);
  draw_small_text(canvas, {middle, plate.y + 28}, "NEXT", kAquaInk.top, Align::centre);
  draw_queue(canvas, {middle, plate.y + 43}, state, kSmallCell);
}

/// A streak where the piece fell.
void draw_drop(Canvas& canvas, Rect well, const WellView& view, const guideline::Lock& lock) {
  const int age = frames_since(view, lock.frame);
  if (age >= kFlashFrames) return;
  const int fade = 256 - 256 * age / kFlashFrames;
  const Rgb colour = tile_colour(tile_of(lock.location.piece));
  const guideline::Form& form = form_of(lock.location);
  for (int x = 0; x < form.width; ++x) {
    const int top = kHeight - lock.location.y - guideline::height_of(form.columns[x]);
    for (int row = 1; row <= std::min(lock.fall, 8); ++row) {
      canvas.tint(cell_rect(well, {lock.location.x + x, top - row}), colour, fade * (9 - row) / 32);
    }
  }
}

void draw_lock_flash(Canvas& canvas, Rect well, const WellView& view, const guideline::Lock& lock) {
  const int age = frames_since(view, lock.frame);
  if (age >= kFlashFrames || lock.cleared_rows != 0) return;
  for (const Cell cell : cells(lock.location)) {
    canvas.tint(cell_rect(well, cell), kWhite, 192 - 192 * age / kFlashFrames);
  }
}

/// The rows have already gone, so bars of light close where they were.
void draw_cleared_rows(Canvas& canvas, Rect well, const WellView& view) {
  const Effects::Clear& clear = view.effects.clear;
  const int age = frames_since(view, clear.frame);
  for (int y = 0; y < kHeight && age < kFlashFrames; ++y) {
    if ((clear.rows >> (kHeight - 1 - y) & 1U) == 0) continue;
    const int inset = age * kCellSize / 2 / kFlashFrames;
    canvas.tint({well.x, well.y + y * kCellSize + inset, well.w, kCellSize - 2 * inset}, kWhite,
                256 - age * 12);
  }
}

/// The name of the latest feat, a line for each part of it.
void draw_awards(Canvas& canvas, Point at, const WellView& view) {
  const Effects::Award& award = view.effects.award;
  const int age = frames_since(view, award.frame);
  if (age >= kAwardFrames) return;
  const auto line = [&](const std::string& words, Ink ink) {
    draw_outlined_text(canvas, {at.x, at.y - std::max(4 - age, 0)}, words,
                       age < 4 ? kSilverInk : ink);
    at.y += 11;
  };
  const guideline::Clear& clear = award.clear;
  if (clear.back_to_back) line("B2B", kGoldInk);
  if (clear.spin != guideline::Spin::none) {
    line(name_of_clear({.spin = clear.spin}), kRoseInk);
  }
  if (clear.lines > 0) line(name_of_clear({.lines = clear.lines}), kSilverInk);
  if (clear.combo > 0) line("COMBO " + std::to_string(clear.combo), kLimeInk);
}

}  // namespace

WellLook look_of(const guideline::State& state) {
  return {.lines = state.lines,
          .level_lines = static_cast<int>(state.lines % guideline::kLinesPerLevel),
          .lines_per_level = guideline::kLinesPerLevel,
          .open_top = true};
}

void draw_previews(Canvas& canvas, Rect well, const guideline::State& state) {
  (stands_alone(well) ? draw_wide_plates : draw_narrow_plate)(canvas, well, state);
}

void draw_well_cells(Canvas& canvas, Rect well, const WellView& view,
                     const guideline::State& state) {
  draw_drop(canvas, well, view, state.latest);
  for (int y = -well.y / kCellSize; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x)
      draw_stacked(canvas, well, {x, y}, state.well.at({x, y}), view);
  }
  draw_lock_flash(canvas, well, view, state.latest);
  draw_cleared_rows(canvas, well, view);
  const guideline::Location active = state.active.location;
  if (!state.over) {
    const Rgb colour = tile_colour(tile_of(active.piece));
    for (const Cell cell : cells(state.well.field().dropped(active))) {
      canvas.tint(cell_rect(well, cell), colour, 70);
    }
  }
  draw_piece_in_play(canvas, well, view, 0);
}

void draw_flourishes(Canvas& canvas, Rect well, const WellView& view,
                     const guideline::State& /*state*/) {
  const Effects::Clear& clear = view.effects.clear;
  const int age = frames_since(view, clear.frame);
  for (int index = 0; index < kWidth * kHeight && age < 2 * kFlashFrames; ++index) {
    const Cell cell = {index % kWidth, index / kWidth};
    if ((clear.rows >> (kHeight - 1 - cell.y) & 1U) == 0) continue;
    draw_shards(canvas, well, cell, static_cast<Tile>(index % kPieceCount), age, view);
  }
  const Point at =
      stands_alone(well) ? Point{well.x - 58, well.y + 50} : Point{well.centre().x, well.y + 74};
  draw_awards(canvas, at, view);
}

}  // namespace yokotame
