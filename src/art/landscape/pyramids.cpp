#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {
namespace {

void pyramid(Canvas& canvas, Point apex, int height, int haze) {
  const Ramp sunny = {0xC88840, 0xE0A850, 0xF8C868, 0xFFE090};
  const Ramp shaded = {0x603848, 0x784850, 0x905850, 0xA86858};
  paint(canvas, {apex.x - height * 5 / 4, apex.y, height * 5 / 2, height}, [&](int x, int y) {
    const int depth = y - apex.y;
    const int stepped = depth < height / 5 ? depth : depth / 2 * 2 + 1;
    if (std::abs(x - apex.x) > stepped * 1.15) return kClear;
    const int course = depth / 3;
    const double stone =
        0.3 + 0.5 * chance((x + course * 2) / 5, course) - (depth % 3 == 2 ? 0.3 : 0);
    const double light = depth < height / 5 + pick(0, 2, x / 3) ? 0.9 : stone;
    return mix((x - apex.x < depth * 0.3 ? sunny : shaded).at(light), 0xF8D8A8, haze);
  });
}

/// A bank of dunes, each with a bright face and a shaded one that meet in a winding edge.
void dunes(Canvas& canvas, int y, int span, const Ramp& sand, int seed) {
  const auto phase = [&](double x) {
    return x / span + seed * 0.37 - whole(x / span + seed * 0.37);
  };
  for (int x = 0; x < kPictureWidth; ++x) {
    const double rise = phase(x) < 0.65 ? phase(x) / 0.65 : (1 - phase(x)) / 0.35;
    const int crest =
        y - whole(span * 0.11 * rise * rise * (3 - 2 * rise) + 3 * noise(x / 40.0, 0, seed));
    paint(canvas, {x, crest, 1, kPictureHeight - crest}, [&](int /*x*/, int row) {
      const double depth = row - y + span * 0.11;
      const double edge = 0.65 + (7 * std::sin(depth / 5) - depth * 0.6) / span;
      const double ripple = std::sin(row * 1.5 + x * 0.22 + 5 * noise(x / 14.0, row / 7.0, seed));
      const bool lee =
          phase(x) > edge && depth < span * 0.24 * std::sqrt(1 - phase(x)) + span * 0.11 * phase(x);
      const double light = lee ? 0.05 + (phase(x) - edge) * 0.7 : 0.95 - (row - crest) * 0.016;
      return sand.at(light - (ripple > 0.8 && span > 100 ? 0.14 : 0), x, row);
    });
  }
}

Canvas desert() {
  Canvas canvas = sky(150, Ramp({0x2860B8, 0x58A0D8, 0xB0D0D8, 0xF8E0B0, 0xFFD090}, 3));
  glow(canvas, {52, 66}, 62, 0xFFF8D0, 240);
  canvas.ellipse({52, 66}, 11, 11, kWhite);
  wisp(canvas, {190, 44, 140, 14}, {0x98C0E0, 0xD0E0E8, 0xFFF8E8}, 21);
  wisp(canvas, {30, 96, 150, 12}, {0xE0D8C8, 0xF8E8D0, 0xFFF8E8}, 22);
  pyramid(canvas, {160, 118}, 36, 120);
  pyramid(canvas, {88, 126}, 28, 140);
  pyramid(canvas, {308, 106}, 50, 70);
  dunes(canvas, 152, 60, Ramp({0xC89078, 0xE8B880, 0xFFE0A0}, 2), 1);
  pyramid(canvas, {258, 80}, 84, 0);
  dunes(canvas, 168, 96, Ramp({0xA86858, 0xE0A060, 0xFFD888}, 2), 2);
  return canvas;
}

Canvas oasis() {
  Canvas canvas = layer();
  dunes(canvas, 208, 170, Ramp({0x884048, 0xD08848, 0xFFC870}, 3), 4);
  const Ramp leaves = {0x183020, 0x305028, 0x587830, 0x98A840};
  const Ramp bark = {0x382020, 0x603828, 0x986038};
  const Ramp pond({0x184858, 0x2878B0, 0x70C0E0}, 2);
  paint(canvas, {0, 200, 112, 24}, [&](int x, int y) -> Rgb {
    const double out =
        std::hypot((x - 54) / 44.0, (y - 213) / 7.0) + 0.4 * noise(x / 9.0, y / 3.0, 1);
    if (out > 1.2) return out < 1.42 ? 0x986840 : kClear;
    return pond.at((y - 207) / 12.0 + 0.4 * (noise(x / 7.0, y, 2) - 0.5), x, y);
  });
  palm(canvas, {22, 206}, {16, 132}, 24, leaves, bark);
  palm(canvas, {30, 206}, {48, 150}, 20, leaves, bark);
  foliage(canvas, {18, 204}, {16, 5}, leaves, 1);
  grass(canvas, {78, 207, 22, 5}, 40, 11, leaves);
  grass(canvas, {0, 216, 26, 8}, 60, 13, leaves);
  return canvas;
}

void caravan(Canvas& canvas, int frame) {
  constexpr Rgb kHide = 0x603028;
  static const Canvas camel = sprite(
      {"......22...........", "......33...........", ".....2222......00..", ".....2222.....00000",
       "....011210....00...", "..000111100...00...", ".0000111100..000...", "000000000000000....",
       "0.000000000000.....", "0.000....000......."},
      {kHide, 0xC83040, 0xFFF8F0, 0xA86840});
  for (int beast = 0; beast < 4; ++beast) {
    const Point at = {wrapped(frame / 14 + 330 - beast * 25, kPictureWidth + 40) - 20, 166};
    canvas.tint({at.x + 3, at.y + 16, 22, 1}, 0x884048, 130);
    canvas.paste(camel, at);
    for (int leg = 0; leg < 4; ++leg) {
      const int hip = at.x + 3 + leg / 2 * 7;
      const int stride = whole(2.4 * swing(frame + beast * 17 + leg % 2 * 35, 70) + 0.5);
      canvas.line({hip, at.y + 10}, {hip + stride, at.y + 16}, kHide);
    }
  }
}

}  // namespace

Canvas pyramids(int frame) {
  static const std::array layers = {desert(), oasis()};
  Canvas canvas = layers[0];
  caravan(canvas, frame);
  canvas.paste(layers[1], {});
  glitter(canvas, {34, 210, 42, 7}, 7, frame, kWhite);
  return canvas;
}

}  // namespace yokotame::scenery
