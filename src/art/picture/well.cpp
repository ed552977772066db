#include "art/picture/well.hpp"

#include "art/picture/blocks.hpp"
#include "art/picture/brush.hpp"
#include "art/picture/hand_work.hpp"
#include "art/picture/lettering.hpp"
#include "game/sega/rules.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

constexpr int kWall = 8;
constexpr int kPlinth = 16;
constexpr int kLampPitch = 16;
constexpr int kDangerHeight = 15;

/// The frame's sprite. Its hole begins kWall from the left and from the top.
Canvas make_well_frame(bool open_top) {
  const Rect hole = {kWall, kWall, kWidth * kCellSize, kHeight * kCellSize};
  Canvas frame(hole.w + 2 * kWall, hole.h + kWall + kPlinth, kClear);
  constexpr std::array<Rgb, kWall> kTube = {kOutline, 0x8890C8, 0xF0F4FF, 0xB0B8E0,
                                            0x8088C0, 0x585C98, 0x383868, kOutline};
  for (int i = 0; i < kWall; ++i) {
    if (!open_top) frame.fill({0, i, frame.width(), 1}, kTube[i]);
    for (const int x : {0, hole.right()}) frame.fill({x + i, kWall, 1, hole.h}, kTube[i]);
  }

  const Rect plinth = {0, hole.bottom(), frame.width(), kPlinth};
  gradient(frame, plinth, Ramp({0xC8D0F0, 0x8088C0, 0x383868}, 3));
  frame.bevel(plinth, kOutline, kOutline);
  frame.bevel(plinth.grown(-1), 0xF0F4FF, 0x282850);
  const Rect label = {12, plinth.y + 2, plinth.w - 24, 12};
  frame.fill(label, 0x101438);
  frame.bevel(label, kOutline, 0x9098C8);

  const Canvas boss =
      sprite({"00000000", "04444320", "04355210", "04566210",  //
              "04566110", "03221210", "02111110", "00000000"},
             {kOutline, 0x905010, 0xD08820, 0xF8C038, 0xFFF8B0, 0xFF8880, 0xC81838});
  for (const int x : {0, hole.right()}) frame.paste(boss, {x, 0});
  for (const int x : {3, hole.right() - 3}) frame.paste(boss, {x, plinth.y + 4});
  return frame;
}

/// The lamps in the walls glimmer, chase after a tetris, and warn of a high stack.
Rgb lamp_colour(const WellView& view, const Status& state, int lamp) {
  const Effects::Clear& clear = view.effects.clear;
  if (state.phase == sega::Phase::over) return 0x303050;
  if (const int age = frames_since(view, clear.frame);
      age < 72 && (clear.lines == 4 || clear.emptied_well)) {
    return tile_colour(static_cast<Tile>((lamp + age / 3) % kPieceCount));
  }
  if (const int age = frames_since(view, view.effects.level_frame); age < 48) {
    return (lamp + age / 3) % 4 == 0 ? kWhite : 0xF8B020;
  }
  if (state.stack.board().height() >= kDangerHeight) {
    return mix(0x801020, 0xFF5048, whole(128 + 127 * swing(state.frames, 40)));
  }
  return mix(0x1858A8, 0x70F0FF, whole(256 * swing(state.frames + lamp * 12, 240)));
}

void draw_lamps(Canvas& canvas, Rect well, const WellView& view) {
  const Status state = view.status();
  for (int lamp = 0; lamp < well.h / kLampPitch; ++lamp) {
    const Rgb colour = lamp_colour(view, state, lamp);
    for (const int x : {well.x - kWall + 3, well.right() + 3}) {
      const Rect bulb = {x, well.y + lamp * kLampPitch + 6, 2, 4};
      canvas.bevel(bulb.grown(1), 0x202048, 0x383868);
      canvas.fill(bulb, colour);
      canvas.tint(bulb.x, bulb.y, kWhite, 140);
    }
  }
}

void draw_block(Canvas& canvas, Rect well, Cell cell, Tile tile) {
  const Rect at = cell_rect(well, cell);
  canvas.paste(block_sprite(tile), {at.x, at.y});
}

/// A block of a full row glows white, then shrinks to nothing.
void draw_clearing_block(Canvas& canvas, Rect well, Cell cell, Tile tile, int frame) {
  const Rect at = cell_rect(well, cell);
  const int since_burst = frame - burst_frame(cell.x);
  if (since_burst < 0) {
    draw_block(canvas, well, cell, tile);
    canvas.tint(at, kWhite, std::max(240 - frame * 20, 256 + since_burst * 40));
  } else if (since_burst < 8) {
    canvas.fill(at.grown(-since_burst / 2), mix(kWhite, tile_colour(tile), since_burst * 32));
  }
}

void draw_stack(Canvas& canvas, Rect well, const WellView& view, const sega::State& state) {
  const std::uint32_t full =
      state.phase == sega::Phase::clear ? state.stack.board().full_rows() : 0;
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      const Tile tile = state.stack.at({x, y});
      if ((full >> (kHeight - 1 - y) & 1U) != 0) {
        draw_clearing_block(canvas, well, {x, y}, tile, state.delay);
      } else {
        draw_stacked(canvas, well, {x, y}, tile, view);
      }
    }
  }
}

void draw_lock_flash(Canvas& canvas, Rect well, const WellView& view, const sega::State& state) {
  const int age = frames_since(view, state.lock_frame);
  if (age >= sega::kLockFlash) return;
  const std::uint32_t full = state.stack.board().full_rows();
  for (const Cell cell : cells(state.active.pose)) {
    if ((full >> (kHeight - 1 - cell.y) & 1U) != 0) continue;
    canvas.tint(cell_rect(well, cell), kWhite, 240 - age * 240 / sega::kLockFlash);
  }
}

void draw_target(Canvas& canvas, Rect well, Pose target) {
  const auto covered = cells(target);
  const Rgb colour = tile_colour(tile_of(target.piece));
  const Rgb edge = mix(colour, kWhite, 140);
  for (const Cell cell : covered) {
    const Rect at = cell_rect(well, cell);
    const auto open = [&](int right, int down) {
      return std::ranges::count(covered, Cell{cell.x + right, cell.y + down}) == 0;
    };
    canvas.tint(at, colour, 48);
    if (open(0, -1)) canvas.fill({at.x, at.y, at.w, 1}, edge);
    if (open(0, 1)) canvas.fill({at.x, at.bottom() - 1, at.w, 1}, edge);
    if (open(-1, 0)) canvas.fill({at.x, at.y, 1, at.h}, edge);
    if (open(1, 0)) canvas.fill({at.right() - 1, at.y, 1, at.h}, edge);
  }
}

void draw_charge_hint(Canvas& canvas, Rect well, int way, const sega::State& state) {
  const Point centre = {well.centre().x, well.y + 30};
  const bool obeyed = direction(state.input.lever) == way;
  const Ink ink = obeyed ? kLimeInk : kGoldInk;
  for (int arrow = 0; arrow < 3; ++arrow) {
    const bool lit = wrapped(state.frames / 5, 3) == arrow;
    for (int dy = -5; dy <= 5; ++dy) {
      const int x = centre.x + way * (arrow * 10 - 7 - std::abs(dy));
      canvas.fill({x - 2, centre.y + dy, 4, 1}, lit ? ink.top : ink.bottom);
    }
  }
  draw_text(canvas, {centre.x, centre.y + 10}, tr("CHARGE"), ink, Align::centre);
}

/// The glass fades out above an open well, and a dotted line marks the last row that counts.
void draw_open_top(Canvas& canvas, Rect well) {
  for (int up = 1; up <= well.y; ++up) {
    canvas.tint({well.x, well.y - up, well.w, 1}, 0x040824, std::min(234, 300 - 7 * up));
  }
  for (int x = 1; x < well.w; x += 4) canvas.tint({well.x + x, well.y - 1, 2, 1}, 0xFF5048, 130);
}

}  // namespace

WellLook look_of(const sega::State& state) {
  return {.lines = std::min<std::int64_t>(state.lines, sega::kMaxShownLines),
          .level_lines = state.level_lines,
          .lines_per_level = sega::kLinesPerLevel,
          .score_stopped = state.score == sega::kMaxScore,
          .top_speed = state.level == sega::kTopSpeedLevel,
          .has_style = true,
          .lock_frame = state.lock_frame};
}

WellLook look_of(const WellView& view) {
  return std::visit([](const auto& state) { return look_of(state); }, view.state);
}

void draw_well_frame(Canvas& canvas, Rect well, const WellView& view) {
  static const std::array frames = {make_well_frame(false), make_well_frame(true)};
  const bool open_top = look_of(view).open_top;
  const Canvas& frame = frames[open_top ? 1 : 0];
  const Rect outside = {well.x - kWall, well.y - kWall, frame.width(), frame.height()};
  canvas.tint({outside.right(), outside.y + 3, 3, outside.h}, kOutline, 100);
  canvas.tint({outside.x + 3, outside.bottom(), outside.w - 3, 3}, kOutline, 100);
  canvas.tint(well, 0x040824, 234);
  for (int y = kCellSize; y < well.h; y += kCellSize) {
    for (int x = kCellSize; x < well.w; x += kCellSize) {
      canvas.tint(well.x + x - 1, well.y + y - 1, 0x8098FF, 44);
    }
  }
  if (open_top) draw_open_top(canvas, well);
  canvas.paste(frame, {outside.x, outside.y});
  draw_lamps(canvas, well, view);
}

void draw_well(Canvas& canvas, Rect well, const WellView& view) {
  draw_well_frame(canvas, well, view);
  draw_player_name(canvas, plinth_label(well), view);
  draw_rays(canvas, well, view);
  draw_hand_work(canvas, well, view);
  draw_well_cells(canvas, well, view);
}

void draw_previews(Canvas& canvas, Rect well, const sega::State& state) {
  const Rect preview = {well.centre().x - 22, well.y - 40, 44, 30};
  draw_plate(canvas, preview);
  draw_text(canvas, {preview.centre().x, preview.y + 2}, "NEXT", kAquaInk, Align::centre);
  draw_loose_piece(canvas, {preview.centre().x, preview.y + 20}, state.next);
}

void draw_stacked(Canvas& canvas, Rect well, Cell cell, Tile tile, const WellView& view) {
  if (tile == Tile::empty) return;
  const int stone_from = kHeight - view.frames_over / 3;
  draw_block(canvas, well, cell, cell.y >= stone_from ? Tile::garbage : tile);
  if (cell.y == stone_from) canvas.tint(cell_rect(well, cell), kWhite, 150);
}

void draw_piece_in_play(Canvas& canvas, Rect well, const WellView& view, int dim) {
  const Status status = view.status();
  const bool over = status.phase == Phase::over;
  if (view.target && !over) draw_target(canvas, well, *view.target);
  const bool stone = view.frames_over / 3 >= kHeight;
  for (const Cell cell : cells(status.active)) {
    draw_block(canvas, well, cell, stone ? Tile::garbage : tile_of(status.active.piece));
    canvas.tint(cell_rect(well, cell), kOutline, dim);
  }
  if (over) canvas.tint(well, kOutline, std::clamp((view.frames_over - 60) * 4, 0, 110));
}

void draw_well_cells(Canvas& canvas, Rect well, const WellView& view, const sega::State& state) {
  draw_stack(canvas, well, view, state);
  if (state.phase == Phase::entry || state.phase == Phase::clear) {
    draw_lock_flash(canvas, well, view, state);
    if (view.charge_hint != 0) draw_charge_hint(canvas, well, view.charge_hint, state);
    return;
  }
  // The piece dims as its lock delay runs out.
  draw_piece_in_play(canvas, well, view, state.active.lock * 90 / sega::kLockDelay);
}

void draw_well_cells(Canvas& canvas, Rect well, const WellView& view) {
  std::visit([&](const auto& state) { draw_well_cells(canvas, well, view, state); }, view.state);
}

}  // namespace yokotame
