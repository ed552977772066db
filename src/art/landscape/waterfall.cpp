#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {
namespace {

constexpr int kPoolTop = 184;
constexpr Rect kFall = {42, 66, 30, kPoolTop - 66};

const Ramp& autumn_leaves(int kind) {
  static const std::array<Ramp, 4> kinds = {{{0x481028, 0x881828, 0xC82828, 0xF05030, 0xFF9050},
                                             {0x582820, 0xA04818, 0xE07818, 0xF8A828, 0xFFD860},
                                             {0x584020, 0x987020, 0xD0A820, 0xF0D038, 0xFFF080},
                                             {0x102828, 0x184030, 0x306038, 0x588040, 0x90A850}}};
  return kinds[kind % 4];
}

/// The far side of the gorge: peaks, then woods that grow stronger in colour as they come nearer.
Canvas far_woods() {
  Canvas canvas = sky(120, Ramp({0x4880C8, 0x90B8D8, 0xF0E0C0, 0xFFE0A0}, 4));
  wisp(canvas, {130, 50, 170, 18}, {0xA8B8D8, 0xE0D8D8, 0xFFF8E8}, 31);
  const Ramp far = {0x7078A8, 0x8888B0, 0xA8A0B8, 0xC8B8C0};
  const Ramp snow = {0xB8B8D8, 0xE0D8E8, 0xFFF8F0};
  for (const Peak& peak : {Peak{{166, 76}, 130, 80, 1, 0, 12}, {{244, 74}, 130, 84, 1.2, 0, 16}}) {
    mountain(canvas, peak, far, snow, 0xF0D8B8);
  }
  ridge(canvas, {128, 22, 60, 26, 7}, Ramp({0x987888, 0xD0A090}, 3));
  for (int rank = 0; rank < 4; ++rank) {
    Canvas trees = layer();
    for (int x = 96; x < kPictureWidth + 10; x += 6 + 2 * rank) {
      const Point at = {x + rank * 3,
                        126 + rank * 8 - std::max(x - 260, 0) / 3 + pick(-3, 3, x, rank)};
      const int kind = whole(noise(x / 26.0, rank * 0.7, 5) * 5.5);
      foliage(trees, at, {6 + 2 * rank, 7 + rank}, autumn_leaves(kind), x);
    }
    trees.tint(trees.bounds(), 0xD8A898, 150 - rank * 46);
    canvas.paste(trees, {});
  }
  // Dark cedars along the bank set off the bridge.
  const Ramp cedar = {0x081820, 0x102828, 0x183830, 0x285040};
  canvas.fill(rows(160), cedar.at(0));
  for (int x = 120; x < kPictureWidth + 8; x += 7) {
    conifer(canvas, {x, kPoolTop + 2}, pick(34, 50, x), cedar);
  }
  return canvas;
}

Canvas gorge() {
  Canvas canvas = far_woods();
  for (int tree = 0; tree < 16; ++tree) {
    const Point foot = {tree * 7 + pick(-2, 2, tree), 68};
    conifer(canvas, foot, pick(16, 30, tree, 1), {0x284858, 0x386068, 0x588078});
  }
  const Ramp rock = {0x181828, 0x302C40, 0x504858, 0x787070, 0xA89888};
  crag(canvas, {{30, 66}, {84, 66}, {84, 190}, {30, 190}}, {0x101020, 0x202438, 0x303850}, 4);
  crag(canvas, {{-6, 56}, {36, 58}, {43, 66}, {40, 120}, {34, 190}, {-6, 190}}, rock, 1);
  crag(canvas, {{72, 66}, {80, 60}, {108, 64}, {122, 120}, {140, 190}, {80, 190}, {74, 120}}, rock,
       2);
  // Maples cling to ledges, which stand out from the cliff.
  crag(canvas, {{-6, 122}, {20, 126}, {28, 150}, {26, 190}, {-6, 190}}, rock, 8);
  crag(canvas, {{90, 146}, {124, 140}, {150, 190}, {86, 190}}, rock, 9);
  int tree = 0;
  for (const Rect grove :
       {Rect{-4, 54, 36, 6}, {84, 58, 24, 8}, {-4, 116, 20, 8}, {98, 134, 28, 8}}) {
    for (int i = 0; i < 6; ++i, ++tree) {
      const Point at = {pick(grove.x, grove.right(), tree, 1), grove.y - 4 + grove.h * i / 4};
      foliage(canvas, at, {11, 5}, autumn_leaves(pick(0, 2, tree, 2) * (i % 2)), tree);
    }
  }
  return canvas;
}

Canvas red_bridge() {
  Canvas canvas = layer();
  constexpr int kCentre = 264;
  constexpr int kReach = 54;
  for (int dx = -kReach; dx <= kReach; ++dx) {
    const int x = kCentre + dx;
    const int deck = 160 + dx * dx / 150;
    if (std::abs(dx) == 27) canvas.fill({x - 1, deck, 3, kPoolTop - deck}, 0x302028);
    canvas.fill({x, deck, 1, 5}, 0x901820);
    canvas.fill({x, deck, 1, 2}, 0xF04830);
    canvas.set(x, deck + 5, 0x281018);
    canvas.fill({x, deck - 9, 1, 3}, 0x500818);
    canvas.fill({x, deck - 9, 1, 2}, 0xFF6040);
    canvas.set(x, deck - 4, 0xD83028);
    if (dx % 9 != 0) continue;
    canvas.fill({x - 1, deck - 11, 2, 11}, 0xE03828);
    canvas.fill({x - 1, deck - 13, 2, 2}, 0xFFD860);
  }
  return canvas;
}

Canvas gorge_bank() {
  Canvas canvas = layer();
  const Ramp rock = {0x101020, 0x282838, 0x484858, 0x787880};
  crag(canvas, {{-6, 204}, {14, 198}, {34, 212}, {42, 230}, {-6, 230}}, rock, 5);
  crag(canvas, {{78, 230}, {86, 214}, {104, 210}, {126, 230}}, rock, 6);
  crag(canvas, {{270, 230}, {290, 212}, {326, 202}, {326, 230}}, rock, 7);
  bough(canvas, {{322, 96}, {302, 78}, {280, 72}, {262, 60}}, 4, 0x281820);
  bough(canvas, {{304, 80}, {300, 60}, {290, 48}}, 2, 0x281820);
  for (const Point at : {Point{312, 52}, {288, 46}, {266, 58}, {314, 76}, {284, 74}}) {
    foliage(canvas, at, {14, 6}, autumn_leaves(0), at.y);
  }
  return canvas;
}

void falling_water(Canvas& canvas, int frame) {
  static const Ramp foam = {0x5078A8, 0x88B0D8, 0xC0E0F0, 0xF0FCFF, kWhite};
  paint(canvas, {kFall.x - 6, kFall.y, kFall.w + 12, kFall.h}, [&](int x, int y) {
    const int drop = y - kFall.y;
    // It speeds up as it falls, so its streaks lengthen.
    const double streak = noise(x * 0.7, std::sqrt(drop) * 0.9 - frame * 0.07 + chance(x), 2);
    const double spare = kFall.w / 2.0 + drop * 0.045 - std::abs(x - kFall.centre().x + 0.5);
    if (spare < streak * 2.5 - 0.5) return kClear;
    return foam.at(0.05 + 0.75 * streak + drop * 0.002 + (drop < 3 ? 0.3 : 0), x, y);
  });
  for (int puff = 0; puff < 48; ++puff) {
    const int age = (frame + puff * 13) % 48;
    const int x = kFall.centre().x + pick(-24, 24, puff, 1) * (50 + age) / 70;
    const int radius = whole(pick(3, 6, puff, 2) * swing(age, 96));
    canvas.ellipse({x, kPoolTop - age / 7 + 1}, radius + 1, radius, foam.at(1 - age / 70.0));
  }
}

}  // namespace

Canvas waterfall(int frame) {
  static const std::array layers = {gorge(), red_bridge(), gorge_bank()};
  static const Ramp pool({0x286878, 0x103048}, 6);
  static const Ramp leaves = {0xE03028, 0xF87828, 0xFFC838};
  Canvas canvas = layers[0];
  canvas.paste(layers[1], {});
  falling_water(canvas, frame);
  reflect(canvas, rows(kPoolTop), frame, pool, 130);
  glitter(canvas, {20, kPoolTop, 76, 16}, 40, frame * 2, kWhite);
  canvas.paste(layers[2], {});
  flurry(canvas, 22, frame, -0.25, leaves);
  return canvas;
}

}  // namespace yokotame::scenery
