#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {
namespace {

constexpr Rgb kSilhouette = 0x200C20;
constexpr Point kSettingSun = {264, 132};
constexpr int kWaterHole = 172;

Canvas savanna_sky() {
  Canvas canvas = sky(166, Ramp({0x301858, 0x802868, 0xD84850, 0xF88030, 0xFFC040}, 4));
  glow(canvas, kSettingSun, 84, 0xFFD860, 220);
  const Ramp disc({0xFFFCD8, 0xFFF080, 0xFFC040}, 3);
  paint(canvas, Rect{kSettingSun.x, kSettingSun.y, 1, 1}.grown(32), [&](int x, int y) {
    if (std::hypot(x - kSettingSun.x, y - kSettingSun.y) > 31.4) return kClear;
    return disc.at((y - kSettingSun.y + 32) / 64.0, x, y);
  });
  return canvas;
}

Canvas savanna_clouds() {
  Canvas canvas = layer();
  const Ramp ember = {0x582058, 0x903060, 0xE05850, 0xFFB058};
  wisp(canvas, {150, 44, 168, 28}, ember, 41);
  wisp(canvas, {2, 36, 150, 22}, ember, 42);
  wisp(canvas, {170, 92, 140, 14}, {0xC04858, 0xF07040, 0xFFD870}, 43);
  wisp(canvas, {20, 112, 130, 10}, {0xD86048, 0xF89040, 0xFFE080}, 44);
  return canvas;
}

/// A flat-topped thorn tree. `size` is its height.
void acacia(Canvas& canvas, Point foot, int size, const Ramp& leaves) {
  const auto at = [&](int right, int up) {
    return Point{foot.x + right * size / 100, foot.y - up * size / 100};
  };
  const Rgb wood = leaves.at(0);
  bough(canvas, {foot, at(3, 35), at(-8, 62), at(-32, 84)}, size / 15.0, wood);
  bough(canvas, {at(3, 33), at(16, 60), at(36, 80)}, size / 26.0, wood);
  bough(canvas, {at(-6, 58), at(2, 76), at(0, 92)}, size / 40.0, wood);
  bough(canvas, {at(15, 58), at(14, 74), at(20, 90)}, size / 50.0, wood);
  for (const Point mass : {Point{-30, 86}, {34, 82}, {-8, 95}, {16, 92}}) {
    foliage(canvas, at(mass.x, mass.y), {size * 22 / 100, size / 24}, leaves, mass.x);
  }
}

void giraffe(Canvas& canvas, Point foot, int size) {
  const auto at = [&](int right, int up) {
    return Point{foot.x - right * size / 50, foot.y - up * size / 50};
  };
  shape(canvas,
        {at(-9, 18), at(-9, 24), at(2, 29), at(11, 46), at(13, 48), at(19, 44), at(18, 43),
         at(13, 44), at(8, 27), at(6, 19)},
        kSilhouette);
  for (const auto& [hip, hoof] : {std::pair(-8, -11), {-6, -5}, {3, 1}, {5, 8}}) {
    bough(canvas, {at(hip, 20), at((hip + hoof) / 2, 10), at(hoof, -1)}, size / 26.0, kSilhouette);
  }
  canvas.line(at(12, 47), at(11, 51), kSilhouette);
  canvas.line(at(-9, 23), at(-12, 14), kSilhouette);
}

void elephant(Canvas& canvas, Point foot, int size) {
  const auto at = [&](int right, int up) {
    return Point{foot.x + right * size / 20, foot.y - up * size / 20};
  };
  canvas.ellipse(at(0, 13), size / 2, size * 3 / 10, kSilhouette);
  canvas.ellipse(at(11, 15), size / 4, size / 4, kSilhouette);
  bough(canvas, {at(14, 14), at(17, 8), at(17, 3), at(19, 2)}, size / 7.0, kSilhouette);
  for (const int leg : {-9, -5, 3, 7})
    canvas.fill({at(leg, 0).x, at(0, 11).y, size / 6, size * 11 / 20}, kSilhouette);
  canvas.line(at(-10, 15), at(-12, 7), kSilhouette);
  canvas.line(at(16, 11), at(20, 10), 0xFFE0B0);
}

Canvas plain() {
  Canvas canvas = layer();
  const Ramp far = {0x803058, 0x903858, 0xA84858};
  mountain(canvas, {{112, 116}, 166, 120, 1.5, 13, 12, 0.4}, far, {0xD87078, 0xF8A088, 0xFFC8A0},
           0xF08840);
  ridge(canvas, {168, 9, 60, 9, 2}, Ramp({0x883048, 0xB04840}, 2), kWaterHole);
  for (const int x : {14, 98, 150, 196, 310}) acacia(canvas, {x, 168}, pick(13, 22, x), {0x582040});
  ridge(canvas, {kWaterHole - 1, 3, 30, 3, 3}, {kSilhouette}, kWaterHole);
  giraffe(canvas, {272, kWaterHole - 2}, 54);
  giraffe(canvas, {246, kWaterHole - 2}, 32);
  elephant(canvas, {78, kWaterHole - 2}, 21);
  elephant(canvas, {54, kWaterHole - 2}, 12);
  return canvas;
}

Canvas savanna_bank() {
  Canvas canvas = layer();
  ridge(canvas, {216, 16, 70, 14, 5}, {0x582030, 0x381428, kSilhouette});
  shape(canvas, {{0, 186}, {40, 190}, {110, 208}, {0, 224}}, kSilhouette);
  const Ramp reeds = {kSilhouette, kSilhouette, 0x481828, 0xA04030};
  grass(canvas, {0, 188, 50, 14}, 130, 10, reeds);
  grass(canvas, {0, 208, kPictureWidth, 18}, 620, 17, reeds);
  acacia(canvas, {34, 196}, 124, {kSilhouette, kSilhouette, 0x301028, 0x481830});
  return canvas;
}

}  // namespace

Canvas savanna(int frame) {
  static const std::array layers = {savanna_sky(), savanna_clouds(), plain(), savanna_bank()};
  static const Ramp water({0xC05040, 0x582050}, 6);
  Canvas canvas = layers[0];
  drift(canvas, layers[1], frame / 30);
  flock(canvas, 84, frame, kSilhouette);
  canvas.paste(layers[2], {});
  reflect(canvas, rows(kWaterHole), frame, water, 80);
  glitter(canvas, {kSettingSun.x - 30, kWaterHole + 2, 60, 36}, 22, frame, 0xFFF0A0);
  canvas.paste(layers[3], {});
  return canvas;
}

}  // namespace yokotame::scenery
