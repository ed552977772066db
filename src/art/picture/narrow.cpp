#include "art/picture/narrow.hpp"

#include "art/picture/blocks.hpp"
#include "art/picture/well.hpp"
#include "yokotame/rules.hpp"

namespace yokotame {
namespace {

constexpr int kPairPitch = 100;
constexpr int kScoreBandHeight = 11;
constexpr Rect kCounterRow = {0, kScoreBandHeight + 3, 0, 19};

constexpr Rect narrow_well_rect(int index, int count) {
  Rect well = well_rect(0, 1);
  well.x += (2 * index + 1 - count) * kPairPitch / 2;
  return well;
}

/// Its hold and its previews stand at its right.
constexpr Rect narrow_guideline_rect(int /*index*/, int /*count*/) {
  Rect well = well_rect(0, 1);
  well.x -= 19;
  return well;
}

void draw_stacked_counter(Canvas& canvas, Rect plate, std::string_view name, std::int64_t number,
                          Ink ink) {
  draw_plate(canvas, plate);
  draw_small_text(canvas, {plate.centre().x, plate.y + 2}, name, kAquaInk.top, Align::centre);
  draw_text(canvas, {plate.centre().x, plate.y + 10}, shortened(number, plate.w / kLetterSize), ink,
            Align::centre);
}

/// The score in a band, and under it the lines and the level, each on a plate `side` wide.
void draw_narrow_counters(Canvas& canvas, Rect well, const WellView& view, int side) {
  constexpr int kFromMiddle = 22;
  const int middle = well.centre().x;
  const int left = middle - kFromMiddle - side;
  const int right = middle + kFromMiddle + side;
  const Status status = view.status();
  const WellLook look = look_of(view);
  const auto ink = [&](std::int64_t changed_on) {
    return frames_since(view, changed_on) < sega::kClearDelay ? kGoldInk : kSilverInk;
  };
  draw_small_text(canvas, {left + 1, 3}, "SCORE", kAquaInk.top);
  draw_text(canvas, {right, 2}, shortened(status.score, 8),
            look.score_stopped ? kGoldInk : ink(view.effects.clear.frame), Align::right);
  draw_stacked_counter(canvas, {left, kCounterRow.y, side, kCounterRow.h}, "LINES", look.lines,
                       kSilverInk);
  draw_stacked_counter(canvas, {right - side, kCounterRow.y, side, kCounterRow.h}, "LEVEL",
                       status.level, ink(view.effects.level_frame));
}

Canvas draw_narrow_backdrop(std::span<const WellView> wells) {
  Canvas canvas = draw_backdrop(wells);
  canvas.tint({0, 0, canvas.width(), kScoreBandHeight}, 0x080C28, 200);
  return canvas;
}

Canvas draw_narrow_sega(std::span<const WellView> wells, int /*best_score*/) {
  Canvas canvas = draw_narrow_backdrop(wells);
  const int count = static_cast<int>(wells.size());
  for (int index = 0; index < count; ++index) {
    const Rect well = narrow_well_rect(index, count);
    draw_well(canvas, well, wells[index]);
    draw_narrow_counters(canvas, well, wells[index], count == 1 ? 36 : 25);
    const Rect next = {well.centre().x - 18, kCounterRow.y, 36, kCounterRow.h};
    draw_plate(canvas, next);
    draw_loose_piece(canvas, {next.centre().x, next.y + 10},
                     std::get<sega::State>(wells[index].state).next);
  }
  for (int index = 0; index < count; ++index)
    draw_celebrations(canvas, narrow_well_rect(index, count), wells[index]);
  return canvas;
}

Canvas draw_narrow_guideline(std::span<const WellView> wells, int /*best_score*/) {
  Canvas canvas = draw_narrow_backdrop(wells);
  const Rect well = narrow_guideline_rect(0, 1);
  const WellView& view = wells.front();
  draw_well(canvas, well, view);
  draw_previews(canvas, well, std::get<guideline::State>(view.state));
  draw_narrow_counters(canvas, well, view, 25);
  draw_celebrations(canvas, well, view);
  return canvas;
}

}  // namespace

const Scene& narrow_scene_of(const Mode& mode, int wells) {
  constexpr auto kWhole = [](int) { return kPictureWidth; };
  static constexpr Scene kSega = {
      kWhole,           [](int count) { return count == 1 ? 126 : 202; },
      narrow_well_rect, draw_narrow_sega,
      draw_deck,        deck_controls};
  static constexpr Scene kGuideline = {kWhole,
                                       [](int) { return 140; },
                                       narrow_guideline_rect,
                                       draw_narrow_guideline,
                                       draw_deck,
                                       deck_controls};
  if (mode.id == ModeId::sega) return kSega;
  // The others have no room to spare.
  return mode.id == ModeId::guideline && wells == 1 ? kGuideline : scene_of(mode);
}

}  // namespace yokotame
