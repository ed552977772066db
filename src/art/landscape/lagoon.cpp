#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {
namespace {

constexpr int kLagoonHorizon = 132;

double waterline(int x) {
  return 180 + x * 0.1 + 5 * std::sin(x / 37.0);
}

Canvas lagoon_clouds() {
  Canvas canvas = layer();
  const Ramp white = {0x88C0E8, 0xB0D8F8, 0xD8ECFF, 0xF8FCFF, kWhite};
  cumulus(canvas, {10, 84, 110, 44}, white, 11);
  cumulus(canvas, {150, 108, 70, 20}, white, 12);
  cumulus(canvas, {222, 48, 90, 28}, white, 13);
  return canvas;
}

Canvas lagoon_sea() {
  Canvas canvas = layer();
  const Ramp jungle = {0x104050, 0x186050, 0x288850, 0x50B058, 0x98D870};
  for (const Peak& peak :
       {Peak{{296, 92}, 134, 44, 1.2}, {{262, 76}, 134, 50, 1.7, 2}, {{228, 112}, 134, 30}}) {
    mountain(canvas, peak, jungle, jungle, 0x58B0B8);
  }
  for (int tree = 0; tree < 22; ++tree)
    foliage(canvas, {204 + tree * 6, 130}, {5, 2}, jungle, tree);

  const Ramp sea({0x1048B0, 0x1080D0, 0x18C0D8, 0x68E8D8, 0xC0F8E0}, 3);
  const Ramp sand({0xC8B080, 0xF0D8A0, 0xFFF0C8, 0xFFF0C8}, 2);
  paint(canvas, rows(kLagoonHorizon + 1), [&](int x, int y) {
    const double near = (y - kLagoonHorizon) / (waterline(x) - kLagoonHorizon);
    const double grain = rough_noise(x / (6 + 14 * near), y / 1.6, 3) - 0.5;
    if (near < 1) return sea.at(near + grain * 0.34, x, y);
    return sand.at((y - waterline(x)) / 20 + grain * 0.5 - (chance(x, y) < 0.02 ? 0.5 : 0), x, y);
  });
  canvas.fill({200, kLagoonHorizon + 1, 120, 1}, 0xFFF0C8);
  return canvas;
}

/// A thatched hut on stilts, with its walkway.
void water_hut(Canvas& canvas, Point foot) {
  const Ramp straw = {0x785028, 0xA87838, 0xD8A850, 0xF8D880};
  for (int x = foot.x - 14; x < kPictureWidth; x += 7) {
    canvas.fill({x, foot.y - 7, 1, 7}, 0x503020);
    canvas.tint({x, foot.y + 1, 2, 5}, 0x085878, 90);
  }
  canvas.fill({foot.x - 17, foot.y - 8, kPictureWidth, 2}, 0x986038);
  canvas.fill({foot.x - 17, foot.y - 9, kPictureWidth, 1}, 0xE8B878);
  paint(canvas, {foot.x - 11, foot.y - 20, 23, 11},
        [](int x, int) -> Rgb { return x % 2 == 0 ? 0xA06838 : 0x804828; });
  canvas.fill({foot.x - 2, foot.y - 17, 5, 8}, 0x302020);
  paint(canvas, {foot.x - 18, foot.y - 34, 37, 17}, [&](int x, int y) {
    const int depth = y - foot.y + 34;
    if (std::abs(x - foot.x) > depth * 1.1 + 1 || depth > pick(14, 16, x)) return kClear;
    return straw.at(0.6 - (x - foot.x) * 0.022 + 0.3 * chance(x, y / 4) - depth % 5 * 0.07);
  });
}

Canvas lagoon_beach() {
  Canvas canvas = layer();
  water_hut(canvas, {276, 172});
  const Ramp shrub = {0x083828, 0x106030, 0x289038, 0x68C048, 0xB0E868};
  foliage(canvas, {4, 208}, {22, 16}, shrub, 1);
  foliage(canvas, {34, 222}, {24, 10}, shrub, 2);
  const Canvas hibiscus =
      sprite({".0.0.", "00100", ".121.", "00100", ".0.0."}, {0xFF4060, 0xC01040, 0xFFE860});
  for (const Point at : {Point{4, 200}, {15, 208}, {33, 215}, {2, 214}}) canvas.paste(hibiscus, at);
  canvas.paste(sprite({"...0...", "...0...", "0001000", ".01110.", "..000..", ".00.00.", ".0...0."},
                      {0xF06838, 0xFFB068}),
               {84, 211});
  return canvas;
}

void surf(Canvas& canvas, int frame) {
  for (const int wave : {0, 1}) {
    const double run = (frame + wave * 150) % 300 / 300.0;
    const int strength = whole(330 * std::sin(run * kTau / 2));
    for (int x = 0; x < kPictureWidth; ++x) {
      const int y =
          whole(waterline(x) - 14 + 19 * std::sin(run * 2.1) + 4 * noise(x / 11.0, wave, 5));
      canvas.tint({x, y - 5, 1, 5}, 0xA8F8E8, strength / 3);
      canvas.tint({x, y, 1, pick(1, 2, x / 3)}, kWhite, strength);
      if (chance(x, wave) < 0.4) canvas.tint(x, y - pick(1, 4, x, 7), kWhite, strength);
    }
  }
}

}  // namespace

Canvas lagoon(int frame) {
  static const std::array layers = {
      sky(kLagoonHorizon, Ramp({0x0868E0, 0x20A0F8, 0x70D0FF, 0xC8F4FF}, 4)), lagoon_clouds(),
      lagoon_sea(), lagoon_beach()};
  static const Canvas yacht =
      sprite({"......2......", ".....02......", ".....020.....", "....0020.....", "....33200....",
              "...0002001...", "...0002001...", "..333320001..", "..000020001..", ".00000200011.",
              "......2......", "4444444444444", ".11111111111."},
             {kWhite, 0xC0D8F0, 0x604030, 0xF04848, 0x803828});
  static const Ramp leaves = {0x083830, 0x106038, 0x209040, 0x58C048, 0xB0E860};
  static const Ramp bark = {0x402820, 0x704828, 0xA87840, 0xD8B070};
  Canvas canvas = layers[0];
  drift(canvas, layers[1], frame / 28);
  canvas.paste(layers[2], {});
  glitter(canvas, rows(kLagoonHorizon + 3, 180), 60, frame, kWhite);
  canvas.paste(yacht, {wrapped(frame / 22 + 90, kPictureWidth + 20) - 14, 132 + frame / 50 % 2});
  surf(canvas, frame);
  flock(canvas, 62, frame, kWhite);
  palm(canvas, {30, 216}, {74, 118}, 30, leaves, bark, 0.06 * swing(frame / 6, 34));
  palm(canvas, {10, 214}, {36, 72}, 40, leaves, bark, 0.05 * swing(frame / 6 + 9, 42));
  canvas.paste(layers[3], {});
  return canvas;
}

}  // namespace yokotame::scenery
