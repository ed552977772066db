#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {
namespace {

constexpr int kFujiShore = 156;

Canvas fuji_sky() {
  Canvas canvas =
      sky(kFujiShore - 10, Ramp({0x28307C, 0x5860B0, 0xA880C0, 0xF0A0B0, 0xFFC8A0, 0xFFF0C0}, 3));
  glow(canvas, {92, 126}, 60, 0xFFF4C8, 230);
  canvas.ellipse({92, 126}, 12, 12, 0xFFFCE8);
  return canvas;
}

Canvas fuji_clouds() {
  Canvas canvas = layer();
  const Ramp rose = {0x8870B8, 0xC888C0, 0xF8B0C0, 0xFFE0D0};
  wisp(canvas, {4, 74, 120, 20}, rose, 1);
  wisp(canvas, {150, 44, 160, 24}, rose, 2);
  wisp(canvas, {110, 96, 120, 14}, {0xD898C0, 0xF8B8C0, 0xFFF0D8}, 3);
  return canvas;
}

Canvas fuji_mountain() {
  Canvas canvas = layer();
  ridge(canvas, {148, 24, 50, 22, 4}, Ramp({0xB088B8, 0xF0B8B8}, 3), kFujiShore);
  mountain(canvas,
           {.top = {256, 66},
            .base = 154,
            .reach = 140,
            .flare = 1.8,
            .crater = 8,
            .snow_line = 33,
            .crags = 0.15},
           {0x303880, 0x404890, 0x5858A0, 0x7868B0, 0x9878B8},
           {0x8890D8, 0xA8A8E8, 0xE0C8F0, 0xFFE0E8, 0xFFF8F8}, 0xE0A8C0);
  wisp(canvas, {200, 118, 130, 16}, {0xC8A0C8, 0xF0C0D0, 0xFFE8E0}, 8);
  const Ridge shore = {kFujiShore, 16, 44, 14, 6};
  ridge(canvas, shore, Ramp({0x404880, 0x585890}, 2), kFujiShore);
  for (int tree = 0; tree < 150; ++tree) {
    const int x = pick(0, kPictureWidth, tree, 5);
    conifer(canvas, {x, kFujiShore}, pick(5, 11, tree, 6), {0x202C58, 0x2C3868, 0x404C80});
  }
  return canvas;
}

void pagoda(Canvas& canvas, Point foot) {
  constexpr int kStorey = 15;
  for (int storey = 0; storey < 5; ++storey) {
    const int y = foot.y - kStorey * (storey + 1);
    const int half = 13 - storey * 3 / 2;
    canvas.fill({foot.x - half, y + 4, 2 * half + 1, kStorey - 4}, 0xD03838);
    canvas.fill({foot.x - half, y + 4, 2 * half + 1, 4}, 0x701830);
    for (int x = foot.x - half + 2; x < foot.x + half - 2; x += 5) {
      canvas.fill({x, y + 8, 3, 4}, std::abs(x + 1 - foot.x) < 3 ? 0xFFD068 : 0xF8E0D8);
    }
    canvas.fill({foot.x - half - 2, y + 12, 2 * half + 5, 1}, 0xFF7050);
    // The roof sweeps up at its tips.
    const int eave = half + 10;
    for (int dx = -eave; dx <= eave; ++dx) {
      const double out = 1.0 * std::abs(dx) / eave;
      const int edge = y + 5 - whole(3.4 * std::pow(out, 5));
      const int top = std::min(y - 2 + whole(std::max(out - 0.35, 0.0) * 9), edge - 1);
      canvas.fill({foot.x + dx, top, 1, edge - top}, dx % 2 == 0 ? 0x283058 : 0x405078);
      canvas.set(foot.x + dx, top, 0x8090B8);
      canvas.set(foot.x + dx, edge, 0xF8B888);
    }
  }
  const int roof = foot.y - 5 * kStorey - 2;
  canvas.fill({foot.x, roof - 18, 1, 18}, 0xFFD868);
  for (int ring = 0; ring < 5; ++ring)
    canvas.fill({foot.x - 1, roof - 4 - 2 * ring, 3, 1}, 0xC08830);
}

void torii(Canvas& canvas, Point foot) {
  for (const int x : {foot.x - 9, foot.x + 7}) {
    canvas.fill({x, foot.y - 22, 3, 22}, 0xC02830);
    canvas.fill({x, foot.y - 22, 1, 19}, 0xFF6848);
    canvas.fill({x - 1, foot.y - 3, 5, 3}, 0x282040);
    for (int row = 1; row < 12; row += 2)
      canvas.tint({x + row / 2 % 2, foot.y + row, 3, 1}, 0xB02838, 170 - row * 10);
  }
  canvas.fill({foot.x - 13, foot.y - 17, 27, 2}, 0xE84038);
  canvas.fill({foot.x - 1, foot.y - 21, 3, 4}, 0xC02830);
  canvas.fill({foot.x - 14, foot.y - 23, 29, 2}, 0xE84038);
  canvas.fill({foot.x - 15, foot.y - 25, 31, 2}, 0x282040);
  for (const int x : {foot.x - 17, foot.x + 14}) canvas.fill({x, foot.y - 26, 4, 2}, 0x282040);
}

Canvas fuji_shore() {
  Canvas canvas = layer();
  const Ramp blossom = {0x783868, 0xB85890, 0xE880B0, 0xFFB0D0, 0xFFE8F0};
  const Ramp pine = {0x101C38, 0x183048, 0x285058, 0x487868};
  torii(canvas, {262, 192});
  conifer(canvas, {8, 190}, 66, pine);
  pagoda(canvas, {46, 186});
  conifer(canvas, {84, 204}, 40, pine);
  for (int tree = 0; tree < 12; ++tree) {
    const int x = pick(-6, 62 + 5 * tree, tree, 7);
    foliage(canvas, {x, 186 + tree * 3 + x / 14}, {17, 10}, tree % 4 == 3 ? pine : blossom, tree);
  }
  foliage(canvas, {300, 222}, {28, 12}, pine, 20);
  foliage(canvas, {320, 208}, {18, 12}, blossom, 21);
  return canvas;
}

}  // namespace

Canvas fuji(int frame) {
  static const std::array layers = {fuji_sky(), fuji_clouds(), fuji_mountain(), fuji_shore()};
  static const Ramp lake({0xC098C0, 0x5060A8, 0x283070}, 5);
  static const Ramp petals = {0xF898C0, 0xFFC0D8, 0xFFE8F0};
  Canvas canvas = layers[0];
  drift(canvas, layers[1], frame / 24);
  canvas.paste(layers[2], {});
  flock(canvas, 56, frame, 0x302860);
  reflect(canvas, rows(kFujiShore), frame, lake, 84);
  glitter(canvas, rows(kFujiShore + 2), 44, frame, 0xFFE0D8);
  canvas.paste(layers[3], {});
  flurry(canvas, 30, frame, 0.35, petals);
  return canvas;
}

}  // namespace yokotame::scenery
