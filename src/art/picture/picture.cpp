#include "art/picture/picture.hpp"

#include <algorithm>

#include "ai/agents.hpp"
#include "art/landscape/landscape.hpp"
#include "art/picture/blocks.hpp"
#include "art/picture/brush.hpp"
#include "art/picture/hand_work.hpp"
#include "art/picture/lettering.hpp"
#include "art/picture/well.hpp"
#include "game/sega/rules.hpp"

namespace yokotame {
namespace {

constexpr int kCounterPitch = 11;
constexpr int kDissolveFrames = 48;

/// A name on the left of `row` and its number on the right. A long number makes the name small.
void draw_counter(Canvas& canvas, Rect row, std::string_view name, std::int64_t number, Ink ink) {
  const int room = row.w / kLetterSize;
  const std::string text = shortened(number, room - 3);
  if (std::ssize(name) + std::ssize(text) < room) {
    draw_text(canvas, {row.x + 2, row.y}, name, kAquaInk);
  } else {
    draw_small_text(canvas, {row.x + 2, row.y + 1}, name, kAquaInk.top);
  }
  draw_text(canvas, {row.right() - 2, row.y}, text, ink, Align::right);
}

Ink score_ink(const WellView& view) {
  const bool fresh = frames_since(view, view.effects.clear.frame) < sega::kClearDelay;
  return fresh || look_of(view).score_stopped ? kGoldInk : kSilverInk;
}

/// The lines and the level, with a pip for each line towards the next level.
void draw_progress(Canvas& canvas, Rect rows, const WellView& view) {
  const WellLook look = look_of(view);
  const int level = view.status().level;
  draw_counter(canvas, rows, "LINES", look.lines, kSilverInk);
  rows.y += kCounterPitch;
  const bool fresh = frames_since(view, view.effects.level_frame) < sega::kClearDelay;
  draw_counter(canvas, rows, "LEVEL", level, fresh ? kGoldInk : kSilverInk);
  constexpr int kPipsWidth = 20;
  if (47 + kPipsWidth + kLetterSize * std::ssize(std::to_string(level)) > rows.w) return;
  const int pitch = kPipsWidth / look.lines_per_level;
  for (int pip = 0; pip < look.lines_per_level; ++pip) {
    canvas.fill({rows.x + 47 + pip * pitch, rows.y + 2, pitch - 1, 3},
                pip < look.level_lines ? 0xF8C038 : 0x384070);
  }
}

void draw_single_counters(Canvas& canvas, const WellView& view, int best_score) {
  const Rect left = {7, 4, 100, 24};
  draw_plate(canvas, left);
  draw_counter(canvas, {left.x, left.y + 3, left.w}, "SCORE", view.status().score, score_ink(view));
  const Rect second = {left.x, left.y + 3 + kCounterPitch, left.w};
  if (best_score > 0) {
    draw_counter(canvas, second, "TOP", best_score, kRoseInk);
  } else {
    draw_counter(canvas, second, "TETRIS", view.effects.tetrises, kSilverInk);
  }

  const Rect right = {kPictureWidth - left.right(), left.y, left.w, left.h};
  draw_plate(canvas, right);
  draw_progress(canvas, {right.x, right.y + 3, right.w}, view);
}

/// Each well's plate stands between the wells, with an arrow to its own.
void draw_versus_counters(Canvas& canvas, const WellView& view, int index) {
  const Rect plate = {117, index == 0 ? 4 : 179, 86, 38};
  draw_plate(canvas, plate);
  const int way = index == 0 ? -1 : 1;
  const int tip = plate.centre().x + way * 40;
  shape(canvas, {{tip, plate.y + 7}, {tip - way * 7, plate.y + 2}, {tip - way * 7, plate.y + 12}},
        0xF8C038);
  draw_text(canvas, {tip - way * 11, plate.y + 4}, shortened(view.status().score, 6),
            score_ink(view), index == 0 ? Align::left : Align::right);
  draw_small_text(canvas, {tip - way * 80, plate.y + 5}, "SCORE", kAquaInk.bottom,
                  index == 0 ? Align::right : Align::left);
  draw_progress(canvas, {plate.x, plate.y + 5 + kCounterPitch, plate.w}, view);
}

/// The two hands' figures face each other between the wells.
void draw_style_comparison(Canvas& canvas, std::span<const WellView> wells) {
  const Rect plate = {117, 114, 86, 58};
  draw_plate(canvas, plate);
  const auto left = style_figures(wells[0].effects.style);
  const auto right = style_figures(wells[1].effects.style);
  for (int row = 0; row < std::ssize(left); ++row) {
    const int y = plate.y + 3 + 19 * row;
    draw_small_text(canvas, {plate.centre().x, y}, left[row].label, left[row].ink.top,
                    Align::centre);
    draw_text(canvas, {plate.x + 20, y + 7}, left[row].value, left[row].ink, Align::centre);
    draw_text(canvas, {plate.right() - 20, y + 7}, right[row].value, right[row].ink, Align::centre);
    canvas.fill({plate.centre().x - 1, y + 7, 1, 7}, 0x404878);
  }
}

}  // namespace

Canvas draw_backdrop(std::span<const WellView> wells) {
  std::int64_t time = 0;
  for (const WellView& well : wells) time = std::max(time, well.status().frames + well.frames_over);
  const WellView& leader = *std::ranges::max_element(wells, {}, [](const WellView& well) {
    return std::pair(landscape_at(well.status().level),
                     frames_since(well, well.effects.level_frame));
  });
  const int level = leader.status().level;
  Canvas canvas = draw_landscape(landscape_at(level), time);

  const int age = frames_since(leader, leader.effects.level_frame);
  if (age < kDissolveFrames && landscape_at(level - 1) != landscape_at(level)) {
    const Canvas before = draw_landscape(landscape_at(level - 1), time);
    const double front = 2.0 * age / kDissolveFrames;
    paint(canvas, canvas.bounds(), [&](int x, int y) {
      return dither(x / 2, y / 2) > front - 1.0 * x / kPictureWidth ? before.at(x, y) : kClear;
    });
  }
  return canvas;
}

std::string shortened(std::int64_t number, std::size_t digits) {
  std::string text = std::to_string(number);
  for (const char unit : std::string_view("KMGTP")) {
    if (text.size() > digits) text = std::to_string(number /= 1000) + unit;
  }
  return text;
}

Canvas draw_picture(std::span<const WellView> wells, int best_score) {
  Canvas canvas = draw_backdrop(wells);
  const int count = static_cast<int>(wells.size());
  for (int index = 0; index < count; ++index) {
    const Rect well = well_rect(index, count);
    const WellView& view = wells[index];
    draw_well(canvas, well, view);
    std::visit([&](const auto& state) { draw_previews(canvas, well, state); }, view.state);
    if (count == 1) {
      draw_single_counters(canvas, view, best_score);
    } else {
      draw_versus_counters(canvas, view, index);
    }
  }
  // The seer's plate takes the same place.
  if (count == 2 && wells[0].call_outs && look_of(wells[0]).has_style &&
      wells[1].player != name_of(AgentKind::seer)) {
    draw_style_comparison(canvas, wells);
  }
  for (int index = 0; index < count; ++index) {
    draw_celebrations(canvas, well_rect(index, count), wells[index]);
  }
  return canvas;
}

}  // namespace yokotame
