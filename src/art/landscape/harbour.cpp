#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {
namespace {

constexpr int kQuay = 178;
constexpr Point kTowerTip = {60, 44};
constexpr Point kWheelHub = {268, 138};
constexpr int kWheelRadius = 33;

Rgb neon(int index) {
  constexpr std::array<Rgb, 6> kColours = {0xFF4890, 0xFFA030, 0xFFF060,
                                           0x50F890, 0x40D0FF, 0xB878FF};
  return kColours[wrapped(index, kColours.size())];
}

Canvas harbour_sky() {
  Canvas canvas = sky(kQuay - 16, Ramp({0x040420, 0x101048, 0x281868, 0x602880, 0xB04888}, 4));
  const Ramp underlit = {0x181450, 0x302068, 0x583080, 0x904890};
  wisp(canvas, {-20, 84, 150, 18}, underlit, 61);
  wisp(canvas, {170, 92, 170, 16}, underlit, 62);
  return canvas;
}

void skyscraper(Canvas& canvas, Rect block, Rgb wall, int lit) {
  const int seed = block.x * 7 + block.h;
  canvas.fill(block, wall);
  canvas.tint({block.x, block.y, block.w, 1}, 0xC090E0, 70);
  canvas.tint({block.right() - block.w / 4, block.y, block.w / 4, block.h}, kBlack, 70);
  const int crown = pick(0, 3, seed);
  if (crown > 1) canvas.fill({block.x + 3, block.y - 3, block.w - 6, 3}, wall);
  if (crown % 2 == 1) canvas.fill({block.centre().x, block.y - 9, 1, 9}, wall);
  const Rgb lamp = std::array<Rgb, 3>{0xFFD878, 0xFFF0C0, 0x90E0FF}[pick(0, 2, seed, 1)];
  const int pane = pick(1, 2, seed, 2);
  for (int y = block.y + 3; y < block.bottom() - 1; y += 3) {
    // Whole floors work late, or have gone home.
    const double busy = chance(seed, y);
    for (int x = block.x + 2; x + pane < block.right(); x += pane + 1) {
      canvas.tint({x, y, pane, 1}, lamp, chance(x, y) < busy ? lit : lit / 8);
    }
  }
}

void skyline(Canvas& canvas, int tallest, Rgb wall, int lit, int seed) {
  for (int x = -4; x < kPictureWidth;) {
    const int width = pick(11, 20, x, 1, seed);
    const int height = pick(tallest * 2 / 5, tallest, x, 2, seed);
    skyscraper(canvas, {x, kQuay - height, width, height}, wall, lit);
    x += width + pick(-2, 4, x, 3, seed);
  }
}

/// A lattice tower, floodlit in orange.
void radio_tower(Canvas& canvas) {
  const int height = kQuay - kTowerTip.y;
  const auto half = [&](int y) {
    const double low = 1.0 * (y - kTowerTip.y) / height;
    return whole(5 * low + 22 * std::pow(low, 3.4));
  };
  const int x0 = kTowerTip.x;
  for (int y = kTowerTip.y + 24, step = 4; y < kQuay - 22; y += step, step = 4 + half(y) / 3) {
    const int next = y + step;
    canvas.line({x0 - half(y), y}, {x0 + half(y), y}, 0xF87828);
    for (const int side : {-1, 1}) {
      canvas.line({x0 + side * half(y), y}, {x0 - (half(y) > 7 ? 0 : side * half(next)), next},
                  0xD85020);
      if (half(y) > 7) canvas.line({x0, y}, {x0 + side * half(next), next}, 0xD85020);
    }
  }
  for (int y = kTowerTip.y; y < kQuay; ++y) {
    const Rgb colour = (y - kTowerTip.y) / 9 % 3 == 1 ? 0xFFF0C8 : 0xFF9830;
    const int thick = 1 + half(y) / 6;
    canvas.fill({x0 - half(y), y, thick, 1}, colour);
    canvas.fill({x0 + half(y) - thick + 1, y, thick, 1}, mix(colour, 0xC03018, 90));
  }
  for (const auto& [y, reach] : {std::pair(78, 4), {118, 10}}) {
    canvas.fill({x0 - reach, y, 2 * reach + 1, 2 + reach / 2}, 0xFFF4D8);
    for (int x = 1 - reach; x < reach; x += 2) canvas.fill({x0 + x, y + 1, 1, reach / 3}, 0x4878B8);
  }
}

/// A suspension bridge, seen between the wells when there are two.
void bay_bridge(Canvas& canvas) {
  constexpr int kDeck = kQuay - 14;
  constexpr int kTop = kQuay - 58;
  constexpr int kHalfSpan = 32;
  constexpr int kCentre = kPictureWidth / 2;
  for (int dx = -2 * kHalfSpan; dx <= 2 * kHalfSpan; ++dx) {
    const int from_low = std::min(std::abs(dx), 2 * kHalfSpan - std::abs(dx));
    const int cable =
        kDeck - 3 - (kDeck - 3 - kTop) * from_low * from_low / (kHalfSpan * kHalfSpan);
    if (dx % 4 == 0) canvas.tint({kCentre + dx, cable, 1, kDeck - cable}, 0xA0C8F0, 90);
    canvas.fill({kCentre + dx, cable, 1, 1 + from_low / 16}, dx % 3 == 0 ? kWhite : 0x50E0B8);
    canvas.fill({kCentre + dx, kDeck, 1, 3}, 0x384078);
    canvas.set(kCentre + dx, kDeck, dx % 3 == 0 ? 0xFFE090 : 0x8890C0);
  }
  for (const int x : {kCentre - kHalfSpan, kCentre + kHalfSpan}) {
    for (const int leg : {-3, 2}) {
      gradient(canvas, {x + leg, kTop - 2, 2, kQuay - kTop}, Ramp({kWhite, 0x7888C8}, 4));
    }
    for (const int y : {kTop, kTop + 18, kDeck + 4}) canvas.fill({x - 2, y, 5, 2}, 0xC8D8F8);
  }
}

Canvas city() {
  Canvas canvas = layer();
  skyline(canvas, 62, 0x402878, 70, 1);
  skyline(canvas, 50, 0x201858, 170, 2);
  radio_tower(canvas);
  skyline(canvas, 25, 0x0C0C30, 256, 3);
  for (int sign = 0; sign < 16; ++sign) {
    const Rect board = {sign * 20 + pick(0, 10, sign, 1), kQuay - pick(9, 17, sign, 2),
                        sign % 2 == 0 ? 3 : 8, sign % 2 == 0 ? 9 : 3};
    canvas.tint(board.grown(1), neon(sign * 5), 90);
    paint(canvas, board,
          [&](int x, int y) { return mix(neon(sign * 5), kWhite, pick(0, 1, x, y) * 150); });
  }
  bay_bridge(canvas);
  canvas.fill(rows(kQuay - 2, kQuay), 0x080820);
  for (int x = 2; x < kPictureWidth; x += 7) canvas.set(x, kQuay - 3, 0xFFE8A0);
  return canvas;
}

void ferris_wheel(Canvas& canvas, int frame) {
  constexpr int kSpokes = 16;
  const double turned = (frame - frame % 4) * 0.0015;
  for (int step = 0; step < 200; ++step) {
    for (const int radius : {kWheelRadius, kWheelRadius - 5}) {
      const Point at = around(kWheelHub, radius, kTau * step / 200);
      canvas.set(at.x, at.y, neon(step * 6 / 200 - frame / 20));
    }
  }
  for (int spoke = 0; spoke < kSpokes; ++spoke) {
    const double angle = turned + kTau * spoke / kSpokes;
    for (int out = 3; out < kWheelRadius; ++out) {
      const Point at = around(kWheelHub, out, angle);
      canvas.tint(at.x, at.y, neon(frame / 240 + 4), wrapped(out - frame / 4, 14) < 4 ? 256 : 110);
    }
    const Point car = around(kWheelHub, kWheelRadius + 1, angle);
    canvas.fill({car.x - 1, car.y, 3, 3}, 0xFFF8E0);
  }
  for (const int foot : {-14, -13, 13, 14})
    canvas.line(kWheelHub, {kWheelHub.x + foot, kQuay - 3}, 0xB8B0E0);
  canvas.ellipse(kWheelHub, 2, 2, kWhite);
}

/// A rocket climbs, and bursts into a ring of sparks that droop and die.
void firework(Canvas& canvas, Rect area, int frame) {
  constexpr int kClimb = 36;
  constexpr int kBloom = 110;
  constexpr int kPeriod = 170;
  const int shell = frame / kPeriod * 31 + area.x;
  const int age = frame % kPeriod - kClimb;
  const Point centre = {pick(area.x, area.right(), shell, 1),
                        pick(area.y, area.bottom(), shell, 2)};
  if (age < 0) return canvas.tint({centre.x, centre.y + age * age / 16, 1, 4}, 0xFFE0A0, 200);
  if (age >= kBloom) return;
  const int size = pick(22, 31, shell, 3);
  const int fade = std::min(256, (kBloom - age) * 5);
  if (age < 50) glow(canvas, centre, 30, neon(shell), 150 - age * 3);
  for (int spark = 0; spark < 44; ++spark) {
    const bool inner = spark >= 28;
    const double angle = kTau * spark / (inner ? 16 : 28);
    const double reach =
        size * (inner ? 0.55 : 0.92 + 0.08 * chance(spark, shell)) * (1 - std::exp(-age / 15.0));
    for (int back = 0; back < (inner ? 4 : 8); ++back) {
      const Point at = around(centre, std::max(reach - back, 0.0), angle);
      const bool out = age > 70 && chance(spark, age / 4) < 0.4;
      canvas.tint(at.x, at.y + age * age / (1100 + back * 110),
                  back == 0 ? kWhite : neon(shell + (inner ? 2 : 0)),
                  out ? 0 : fade + 40 - back * 28);
    }
  }
}

}  // namespace

Canvas harbour(int frame) {
  static const std::array layers = {harbour_sky(), city()};
  static const Ramp bay({0x201850, 0x080828}, 6);
  static const Canvas pleasure_boat =
      sprite({"......11111111111111111111......", "....111111111111111111111111....",
              ".....3.33.33.33.33.33.33.3......", "......0220220220220220220......4",
              "44....0220220220220220220....44.", ".444444444444444444444444444444.",
              "...00000000000000000000000000..."},
             {0x100C20, 0x485078, 0xFFE090, 0xFF5040, 0x885040});
  Canvas canvas = layers[0];
  stars(canvas, rows(0, 90), 80, frame);
  firework(canvas, {236, 60, 20, 18}, frame + 70);
  firework(canvas, {280, 58, 16, 22}, frame + 155);
  firework(canvas, {16, 62, 14, 22}, frame + 130);
  firework(canvas, {88, 60, 14, 30}, frame + 40);
  firework(canvas, {144, 70, 32, 20}, frame + 100);
  canvas.paste(layers[1], {});
  if (frame % 90 < 30) glow(canvas, kTowerTip, 5, 0xFF3030, 420);
  ferris_wheel(canvas, frame);
  reflect(canvas, rows(kQuay), frame, bay, 84);
  glitter(canvas, rows(kQuay + 1), 40, frame, 0xB080D0);
  const Point boat = {wrapped(frame / 12 + 50, kPictureWidth + 40) - 34, 198};
  canvas.paste(pleasure_boat, boat);
  glitter(canvas, {boat.x + 7, boat.y + 8, 18, 6}, 14, frame * 2, 0xFFC068);
  return canvas;
}

}  // namespace yokotame::scenery
