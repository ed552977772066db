#include <algorithm>

#include "art/picture/brush.hpp"
#include "art/picture/lettering.hpp"
#include "art/picture/well.hpp"
#include "game/sega/rules.hpp"
#include "text/message.hpp"

namespace yokotame {
namespace {

/// Banners are gone by the time that the next piece appears.
constexpr int kBannerFrames = sega::kClearDelay + sega::kEntryDelay;

using Stripes = std::array<Rgb, 7>;
constexpr Stripes kFireStripes = {0xFFFFFF, 0xFFF8A0, 0xFFE030, 0xFFB020,
                                  0xF87818, 0xF04020, 0xFF9848};
constexpr Stripes kIceStripes = {0xFFFFFF, 0xD0FFFF, 0x80F0FF, 0x38C0FF,
                                 0x3880F8, 0x7858F0, 0xC098FF};
constexpr Stripes kEmberStripes = {0xFFE0D0, 0xFF9888, 0xFF5850, 0xE82838,
                                   0xB81030, 0x880830, 0xC83048};

/// Letters drop in one after another and bounce. With `waves` they go on dancing.
void draw_banner(Canvas& canvas, Point centre, std::string_view text, const Stripes& stripes,
                 int age, bool waves) {
  constexpr int kPitch = 15;
  const int count = static_cast<int>(text.size());
  for (int i = 0; i < count; ++i) {
    const int time = age - 2 * i;
    if (time < 0) continue;
    const double bounce = time < 24 ? std::abs(std::cos(time * 0.26)) * (24 - time) * 0.7 : 0;
    const double wave = waves ? 2 * swing(age - i * 4, 32) : 0;
    Canvas letter = large_letters(text.substr(i, 1), 16, stripes);
    letter.tint(letter.bounds(), kWhite, 256 - time * 40);
    letter = outlined(letter, kOutline);
    const Point at = {centre.x + (2 * i - count) * kPitch / 2, centre.y - 8 - whole(bounce + wave)};
    Canvas shadow = letter;
    shadow.tint(shadow.bounds(), kOutline, 256);
    canvas.paste(shadow, {at.x + 1, at.y + 2});
    canvas.paste(letter, at);
  }
}

/// Stars that fly out from `centre` and slow down.
void draw_starburst(Canvas& canvas, Point centre, int age, int stars) {
  for (int star = 0; star < stars; ++star) {
    const int life = pick(36, kBannerFrames - 4, star, 1);
    if (age >= life) continue;
    const double angle = kTau * chance(star, 2);
    const double reach = (30 + 70 * chance(star, 3)) * (1 - std::exp(-age / 13.0));
    const Point at = {centre.x + whole(reach * std::cos(angle)),
                      centre.y + whole(reach * std::sin(angle) * 0.8 + age * age * 0.005)};
    const Rgb colour = mix(tile_colour(static_cast<Tile>(star % kPieceCount)), kWhite, 110);
    sparkle(canvas, at, (life - age) / 18 + (age / 4 + star) % 2, colour);
  }
}

Point banner_centre(Rect well) {
  return {well.centre().x, well.y + 50};
}

void draw_clear_awards(Canvas& canvas, Rect well, const WellView& view) {
  const Effects::Clear& clear = view.effects.clear;
  const int age = frames_since(view, clear.frame);
  if (age >= kBannerFrames) return;
  const Point centre = banner_centre(well);
  if (is_feat(clear)) draw_starburst(canvas, centre, age, clear.emptied_well ? 90 : 36);
  if (clear.emptied_well) {
    draw_banner(canvas, {centre.x, centre.y - 18}, "ALL", kIceStripes, age, true);
    draw_banner(canvas, centre, "CLEAR", kIceStripes, age - 6, true);
  } else if (clear.lines == 4) {
    draw_banner(canvas, centre, "TETRIS", kFireStripes, age, true);
  }
  if (age < burst_frame(3)) return;
  const int row_y = well.y + clear.top_row * kCellSize + clear.lines * kCellSize / 2 - 4;
  const int y = is_feat(clear) ? centre.y + 15 : row_y - (age - burst_frame(3)) / 4;
  draw_outlined_text(canvas, {centre.x, y}, std::to_string(clear.points),
                     age / 4 % 2 == 0 ? kGoldInk : kSilverInk);
}

/// A ribbon unrolls under the ceiling, and a band of light climbs the well.
void draw_level_up(Canvas& canvas, Rect well, const WellView& view) {
  const int age = frames_since(view, view.effects.level_frame);
  // A rise by the timer has no clear phase to be shown in.
  const bool by_lines = view.effects.level_frame == view.effects.clear.frame;
  const int length = by_lines ? kBannerFrames : sega::kEntryDelay + 10;
  if (age >= length) return;
  for (int row = 0; row < 14; ++row) {
    const int y = well.bottom() - age * 7 + row;
    if (y >= well.y && y < well.bottom())
      canvas.tint({well.x, y, well.w, 1}, 0xFFE890, 98 - row * 7);
  }
  const int reach = std::min({age * 6 + 2, (length - age) * 6, well.w / 2});
  const Rect ribbon = {well.centre().x - reach, well.y + 3, 2 * reach, 13};
  const bool top_speed = look_of(view).top_speed;
  gradient(canvas, ribbon,
           top_speed ? Ramp({0xF84848, 0x780828}, 4) : Ramp({0x4878F8, 0x201878}, 4));
  canvas.bevel(ribbon, 0xFFE880, 0xC07818);
  if (reach < well.w / 2) return;
  draw_text(canvas, {well.centre().x, ribbon.y + 3}, top_speed ? tr("TOP SPEED") : "LEVEL UP",
            kSilverInk, Align::centre);
}

}  // namespace

void draw_shards(Canvas& canvas, Rect well, Cell cell, Tile tile, int age, const WellView& view) {
  const double force = is_feat(view.effects.clear) ? 1.7 : 1;
  const int index = cell.y * kWidth + cell.x;
  const Point from = cell_rect(well, cell).centre();
  for (int shard = 0; shard < 3; ++shard) {
    const int life = pick(12, 18, index, shard, 1);
    if (age < 0 || age >= life) continue;
    const double right = (cell.x - 4.5) * 0.22 + chance(index, shard, 2) * 1.6 - 0.8;
    const double up = 0.6 + chance(index, shard, 3) * 1.8;
    const int size = 3 - 3 * age / life;
    canvas.fill({from.x + whole(right * force * age),
                 from.y + whole((0.11 * age - up * force) * age), size, size},
                mix(kWhite, tile_colour(tile), age * 40));
  }
}

void draw_flourishes(Canvas& canvas, Rect well, const WellView& view, const sega::State& state) {
  if (state.phase != Phase::clear) return;
  const std::uint32_t full = state.stack.board().full_rows();
  for (int index = 0; index < kWidth * kHeight; ++index) {
    const Cell cell = {index % kWidth, index / kWidth};
    if ((full >> (kHeight - 1 - cell.y) & 1U) == 0) continue;
    draw_shards(canvas, well, cell, state.stack.at(cell), state.delay - burst_frame(cell.x), view);
  }
}

void draw_rays(Canvas& canvas, Rect well, const WellView& view) {
  const Effects::Clear& clear = view.effects.clear;
  const int age = frames_since(view, clear.frame);
  if (age >= kBannerFrames || !is_feat(clear)) return;
  constexpr int kRays = 10;
  const Point centre = {well.w / 2, banner_centre(well).y - well.y};
  Canvas fan(well.w, well.h, kClear);
  for (int ray = 0; ray < kRays; ++ray) {
    const auto rim = [&](double part) {
      const double angle = kTau * (ray + part) / kRays + age * 0.025;
      return Point{centre.x + whole(160 * std::cos(angle)),
                   centre.y + whole(160 * std::sin(angle))};
    };
    const Rgb rainbow = tile_colour(static_cast<Tile>(ray % kPieceCount));
    shape(fan, {centre, rim(0), rim(0.5)}, clear.emptied_well ? rainbow : 0x3868FF);
  }
  const int strength = std::min({age * 24, (kBannerFrames - age) * 10, 190});
  paint(canvas, well, [&](int x, int y) {
    const Rgb light = fan.at(x - well.x, y - well.y);
    const int distance = std::abs(y - well.y - centre.y) + std::abs(x - well.x - centre.x) / 2;
    return light == kClear ? kClear : mix(canvas.at(x, y), light, (strength - distance) / 16 * 16);
  });
}

void draw_celebrations(Canvas& canvas, Rect well, const WellView& view) {
  if (view.status().phase == Phase::over) {
    const Point centre = banner_centre(well);
    draw_banner(canvas, centre, "GAME", kEmberStripes, view.frames_over - 56, false);
    draw_banner(canvas, {centre.x, centre.y + 19}, "OVER", kEmberStripes, view.frames_over - 68,
                false);
    return;
  }
  draw_level_up(canvas, well, view);
  std::visit([&](const auto& state) { draw_flourishes(canvas, well, view, state); }, view.state);
  draw_clear_awards(canvas, well, view);
}

}  // namespace yokotame
