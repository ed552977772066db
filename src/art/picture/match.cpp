#include "art/picture/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "art/picture/blocks.hpp"
#include "art/picture/brush.hpp"
#include "art/picture/hand_work.hpp"
#include "art/picture/well.hpp"
#include "formats/commas.hpp"
#include "game/sega/rules.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

constexpr int kMarqueeHeight = 12;

/// A tap lasts one frame, so its light lingers for a few.
int cable_light(const WellView& view) {
  constexpr int kAfterglow = 7;
  const int age = std::countr_zero(view.effects.trail.obeyed) + view.frames_over;
  return std::max(kAfterglow - age, 0) * 256 / kAfterglow;
}

bool just_cleared(const WellView& view) {
  return frames_since(view, view.effects.clear.frame) < sega::kClearDelay;
}

/// The next piece, the lines and the level, over the well.
void draw_header(Canvas& canvas, Rect well, const WellView& view, Ink ink) {
  const Rect plate = {well.x - 5, kMarqueeHeight + 3, well.w + 10, 19};
  draw_plate(canvas, plate);
  draw_loose_piece(canvas, {plate.x + 18, plate.y + 10}, std::get<sega::State>(view.state).next);
  canvas.fill({plate.x + 36, plate.y, 1, plate.h}, 0x404878);
  const auto counter = [&](int y, std::string_view name, std::int64_t number, Ink digits) {
    draw_small_text(canvas, {plate.x + 39, y + 1}, name, kAquaInk.top);
    const std::string text = shortened(number, 4);
    draw_text(canvas, {plate.right() - (text.size() < 4 ? 2 : 0), y}, text, digits, Align::right);
  };
  const Status state = view.status();
  const bool risen = frames_since(view, view.effects.level_frame) < sega::kClearDelay;
  counter(plate.y + 1, "LINES", state.lines, just_cleared(view) ? kSilverInk : ink);
  counter(plate.y + 10, "LEVEL", state.level, risen ? kGoldInk : kSilverInk);
}

/// The sum that gives the score, or only the score if the sum is too long.
void draw_marquee(Canvas& canvas, std::span<const WellView> wells) {
  struct Word {
    std::string text;
    Ink ink;
  };
  std::vector<std::int64_t> lines;
  std::vector<Word> words = {{"SCORE", kAquaInk}};
  for (const WellView& well : wells) {
    words.push_back({std::to_string(well.status().lines), kWellInks[lines.size()]});
    lines.push_back(well.status().lines);
    words.push_back({lines.size() < wells.size() ? "*" : "=", kSilverInk});
  }
  words.push_back(
      {product_text(lines), std::ranges::any_of(wells, just_cleared) ? kGoldInk : kSilverInk});
  constexpr int kGap = 4;
  const auto width = [&] {
    int total = -kGap;
    for (const Word& word : words) total += text_width(word.text) + kGap;
    return total;
  };
  if (width() > canvas.width()) words.erase(words.begin() + 1, words.end() - 1);

  canvas.tint({0, 0, canvas.width(), kMarqueeHeight}, 0x080C28, 200);
  static const Canvas times =
      sprite({"........", ".00..00.", "..0000..", "...00...", "..0000..", ".00..00."},
             {kSilverInk.bottom});
  Point at = {(canvas.width() - width()) / 2, 2};
  for (const Word& word : words) {
    word.text == "*" ? canvas.paste(times, at) : draw_text(canvas, at, word.text, word.ink);
    at.x += text_width(word.text) + kGap;
  }
}

/// The plinth's label glows with the cable, which leaves from under it.
void draw_socket(Canvas& canvas, Rect well, int index, const WellView& view) {
  const int x = well.centre().x - 1;
  canvas.tint({well.x + 5, well.bottom() + 3, well.w - 10, 10}, kWellInks[index].bottom,
              cable_light(view) / 3);
  draw_cable(canvas, std::array{Point{x, kPictureHeight}, Point{x, well.bottom() + 17}}, index,
             view);
  const Rect plug = {x - 4, well.bottom() + 15, 10, 4};
  canvas.fill(plug, kOutline);
  canvas.fill(plug.grown(-1), 0xD08820);
  canvas.fill({plug.x + 1, plug.y + 1, plug.w - 2, 1}, 0xFFF8B0);
}

}  // namespace

Canvas widened(const Canvas& landscape, int width) {
  const int margin = (width - landscape.width()) / 2;
  Canvas canvas(width, landscape.height());
  canvas.paste(landscape, {margin, 0});
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < margin; ++x) {
      canvas.set(margin - 1 - x, y, landscape.at(x, y));
      canvas.set(width - margin + x, y, landscape.at(landscape.width() - 1 - x, y));
    }
  }
  return canvas;
}

std::string product_text(std::span<const std::int64_t> lines) {
  constexpr double kLargestExact = 9e15;
  double product = 1;
  for (const std::int64_t count : lines) product *= static_cast<double>(count);
  if (product > kLargestExact) return fmt::format("{:.4e}", product);
  return with_commas(static_cast<std::int64_t>(product));
}

void draw_cable(Canvas& canvas, std::span<const Point> path, int index, const WellView& view) {
  std::vector<Point> points;
  for (std::size_t corner = 1; corner < path.size(); ++corner) {
    const Point to = path[corner];
    for (Point at = path[corner - 1]; at != to;) {
      points.push_back(at);
      at = {at.x + std::clamp(to.x - at.x, -1, 1), at.y + std::clamp(to.y - at.y, -1, 1)};
    }
  }
  points.push_back(path.back());

  const Ink ink = kWellInks[index];
  const int light = cable_light(view);
  const Rgb sheath = mix(mix(ink.bottom, kOutline, 128), ink.bottom, light);
  for (const Point at : points)
    canvas.fill({at.x - 1, at.y - 1, 4, 4}, mix(kOutline, ink.bottom, light / 3));
  for (const Point at : points) canvas.fill({at.x, at.y, 2, 2}, sheath);
  // Sparks run from the lever to the well.
  std::int64_t phase = -3 * view.status().frames;
  for (const Point at : points) {
    const bool spark = wrapped(++phase, 16) < 5;
    canvas.set(at.x, at.y, mix(sheath, ink.top, 40 + light * 3 / 4));
    if (spark) canvas.tint({at.x, at.y, 2, 2}, kWhite, light * 3 / 4);
  }
}

Canvas draw_match_picture(std::span<const WellView> wells) {
  const int count = static_cast<int>(wells.size());
  Canvas canvas = widened(draw_backdrop(wells), match_width(count));
  const int frames_over = std::ranges::max_element(wells, {}, &WellView::frames_over)->frames_over;
  const auto lost = [](const WellView& view) { return view.status().phase == Phase::over; };
  const bool ended = std::ranges::any_of(wells, lost);
  for (int index = 0; index < count; ++index) {
    const WellView& view = wells[index];
    const Rect well = match_well_rect(index, count);
    draw_well_frame(canvas, well, view);
    draw_text(canvas, plinth_label(well),
              lost(view) ? tr("TOP-OUT") : tr("WELL {number}", {{"number", index + 1}}),
              lost(view) ? kRoseInk : kWellInks[index], Align::centre);
    if (!ended) draw_rays(canvas, well, view);
    if (!ended) draw_hand_work(canvas, well, view);
    draw_well_cells(canvas, well, view);
    // The others fade, so that the well that ended the match stands out.
    if (!lost(view)) canvas.tint(well, kOutline, std::min(frames_over * 4, 150));
    draw_socket(canvas, well, index, view);
    draw_header(canvas, well, view, kWellInks[index]);
  }
  draw_marquee(canvas, wells);
  for (int index = 0; index < count; ++index) {
    if (!ended || lost(wells[index]))
      draw_celebrations(canvas, match_well_rect(index, count), wells[index]);
  }
  return canvas;
}

}  // namespace yokotame
