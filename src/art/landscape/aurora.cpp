#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {
namespace {

constexpr int kFjordTop = 160;
constexpr Point kCabin = {56, 196};

/// A curtain of light with a bright hem at about `hem`, and rays that fade upwards.
void curtain(Canvas& canvas, int hem, int frame, int seed) {
  static const Ramp hues({0x68FF98, 0x20F890, 0x10D8B8, 0x5080F0, 0xE048E0}, 3);
  const double time = frame * 0.004;
  for (int x = 0; x < kPictureWidth; ++x) {
    const int foot =
        hem + whole(17 * std::sin(x / 46.0 + seed + time) + 6 * std::sin(x / 17.0 - 1.7 * time));
    const double rays = noise(x / 3.0 + time * 4, time * 2, seed);
    const double strength = (0.45 + noise(x / 40.0 - time, time, seed)) * (0.65 + 0.45 * rays);
    const int height = 36 + whole(26 * rays);
    for (int up = -2; up < height; ++up) {
      const double high = std::max(1.0 * up / height, 0.0);
      const double light = up < 0 ? 0.6 + 0.22 * up : 1 - high;
      canvas.tint(x, foot - up, hues.at(high),
                  static_cast<int>(light * strength * 6 + dither(x, foot - up)) * 32);
    }
  }
}

Canvas arctic_range() {
  Canvas canvas = layer();
  const Ramp rock = {0x0C1430, 0x142448, 0x203860, 0x305078};
  const Ramp snow = {0x284078, 0x3860A0, 0x68A0C0, 0xA8E0E0, 0xD8FFF0};
  for (const Peak& peak : {Peak{{160, 124}, kFjordTop, 56},
                           {{100, 120}, kFjordTop, 54},
                           {{306, 116}, kFjordTop, 56},
                           {{34, 106}, kFjordTop, 70},
                           {{246, 100}, kFjordTop, 74}}) {
    Peak snowy = peak;
    snowy.snow_line = (kFjordTop - peak.top.y) * 2 / 3;
    mountain(canvas, snowy, rock, snow, 0x205068);
  }
  for (int tree = 0; tree < 120; ++tree) {
    conifer(canvas, {pick(0, kPictureWidth, tree, 8), kFjordTop}, pick(4, 10, tree, 9),
            {0x081428, 0x102038});
  }
  return canvas;
}

void log_cabin(Canvas& canvas) {
  const auto [x0, y0] = kCabin;
  const Ramp logs = {0x281820, 0x583028, 0x784830};
  paint(canvas, {x0 - 20, y0 - 32, 41, 32}, [&](int x, int y) {
    return std::abs(x - x0) > (y - y0 + 33) * 1.4 ? kClear : logs.at(0.9 - y % 3 * 0.35);
  });
  canvas.fill({x0 + 10, y0 - 36, 5, 12}, 0x485068);
  canvas.fill({x0 + 9, y0 - 38, 7, 2}, 0xD0ECF8);
  for (int dx = -25; dx <= 25; ++dx) {
    const int y = y0 - 35 + std::abs(dx) * 5 / 7;
    canvas.fill({x0 + dx, y + 4, 1, 2}, 0x181020);
    canvas.fill({x0 + dx, y, 1, 4 + (dx % 4 == 0 ? pick(0, 3, dx) : 0)},
                dx < 0 ? 0xD0ECF8 : 0x88B0D8);
  }
  canvas.fill({x0 + 6, y0 - 13, 8, 13}, 0x201018);
  canvas.set(x0 + 7, y0 - 6, 0xFFD060);
  for (int pane = 0; pane < 4; ++pane) {
    canvas.fill({x0 - 14 + pane % 2 * 5, y0 - 14 + pane / 2 * 5, 4, 4}, 0xFFD868);
  }
  glow(canvas, {x0 - 10, y0 - 8}, 22, 0xFFB040, 130);
}

Canvas snowfield() {
  Canvas canvas = layer();
  const Ramp drifts({0xB0E0E8, 0x6898C8, 0x385898}, 3);
  const Ramp firs = {0x040C1C, 0x0C2030, 0x143840, 0x6098B8, 0xC0E8F0};
  ridge(canvas, {202, 16, 90, 26, 12}, drifts);
  for (int x = 0; x < 150; ++x) {
    const int crest = kCabin.y - 12 + (x - 44) * (x - 44) / 460 + whole(3 * noise(x / 9.0, 0, 3));
    paint(canvas, {x, crest, 1, 40}, [&](int /*x*/, int y) {
      return drifts.at((y - crest) / 34.0 + 0.3 * noise(x / 12.0, y / 2.5, 2), x, y);
    });
  }
  conifer(canvas, {14, 194}, 70, firs);
  conifer(canvas, {92, 196}, 44, firs);
  log_cabin(canvas);
  ridge(canvas, {220, 18, 70, 22, 14}, drifts);
  conifer(canvas, {278, 208}, 42, firs);
  conifer(canvas, {304, 222}, 88, firs);
  return canvas;
}

void chimney_smoke(Canvas& canvas, int frame) {
  for (int puff = 0; puff < 9; ++puff) {
    const int age = (frame + puff * 20) % 180;
    const Point at = {kCabin.x + 12 + age * age / 1800 + whole(2 * swing(age, 90)),
                      kCabin.y - 40 - age / 6};
    glow(canvas, at, 3 + age / 30, 0xC0D8E8, 190 - age);
  }
}

}  // namespace

Canvas aurora(int frame) {
  static const std::array layers = {
      sky(kFjordTop, Ramp({0x040418, 0x0C1438, 0x103050, 0x185860}, 3)), arctic_range(),
      snowfield()};
  static const Ramp fjord({0x103858, 0x0C2448}, 4);
  static const Ramp flakes = {0x98B8D8, kWhite};
  Canvas canvas = layers[0];
  stars(canvas, rows(0, 130), 150, frame);
  curtain(canvas, 98, frame, 4);
  curtain(canvas, 68, frame, 1);
  canvas.paste(layers[1], {});
  reflect(canvas, rows(kFjordTop, 204), frame / 2, fjord, 100);
  canvas.paste(layers[2], {});
  chimney_smoke(canvas, frame);
  flurry(canvas, 50, frame, 0.1, flakes);
  return canvas;
}

}  // namespace yokotame::scenery
