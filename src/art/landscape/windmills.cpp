#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {
namespace {

constexpr int kPolderHorizon = 150;

struct Mill {
  Point foot;
  int height;

  Point hub() const { return {foot.x - height / 20, foot.y - height * 9 / 10}; }
};

constexpr std::array<Mill, 3> kMills = {{{{172, 153}, 15}, {{238, 156}, 27}, {{56, 172}, 70}}};

Canvas polder_clouds() {
  Canvas canvas = layer();
  const Ramp white = {0x80A8E0, 0xA8C4F0, 0xD0E0F8, 0xF0F4FF, kWhite};
  cumulus(canvas, {196, 78, 120, 52}, white, 1);
  cumulus(canvas, {2, 100, 100, 36}, white, 2);
  cumulus(canvas, {110, 42, 70, 24}, white, 3);
  cumulus(canvas, {130, 126, 56, 14}, white, 4);
  return canvas;
}

/// Rows of tulips that run to a point on the horizon.
Rgb tulip_at(int x, int y) {
  static const std::array<Ramp, 5> kinds = {{{0x901028, 0xE02038, 0xFF6860},
                                             {0xC88810, 0xF8D020, 0xFFF888},
                                             {0xB03078, 0xF868A8, 0xFFB8D8},
                                             {0x502898, 0x8850D8, 0xC098FF},
                                             {0xC04810, 0xF88020, 0xFFC060}}};
  static const Ramp leaves = {0x104828, 0x207030, 0x48A040};
  const int depth = y - kPolderHorizon;
  // Nearer flowers are bigger: whole blocks of pixels share one fate.
  const int size = 1 + depth / 26;
  const Point bloom = {x / size, (y + x / size % 2 * size / 2) / size};
  const double across = (bloom.x * size - 160.0) / (bloom.y * size - kPolderHorizon + 14) * 2.1;
  const double in_row = across - whole(across);
  const double luck = chance(bloom.x, bloom.y);
  const bool is_leaf = in_row < 0.2 || luck < depth * 0.004;
  const double lit = size > 1 && y == bloom.y * size - x / size % 2 * size / 2 ? 0.3 : 0;
  const Rgb colour = is_leaf ? leaves.at(chance(x, y / 2) * (0.5 + in_row * 2))
                             : kinds[wrapped(whole(across), 5)].at(0.15 + 0.5 * luck + lit);
  return mix(colour, 0xC8E0F0, 90 - depth * 5);
}

void mill_tower(Canvas& canvas, const Mill& mill) {
  const Ramp thatch = {0x302028, 0x504038, 0x786048, 0xA88860};
  const Ramp brick = {0x582028, 0x883830, 0xB85840, 0xD88058};
  const auto [foot, height] = mill;
  paint(canvas, {foot.x - height / 3, foot.y - height, height * 2 / 3 + 1, height},
        [&](int x, int y) {
          const double up = 1.0 * (foot.y - y) / height;
          const double cap = std::sqrt(std::max(1 - std::pow((up - 0.84) / 0.17, 2), 0.0)) * 0.155;
          const double across =
              (x - foot.x) / (height * (up > 0.84 ? cap : 0.27 - 0.17 * up) + 0.1);
          if (std::abs(across) > 1) return kClear;
          const double light = 0.5 - 0.28 * whole(across * 1.5 + 0.5) - (y % 3 == 0 ? 0.13 : 0);
          return up < 0.28 ? brick.at(light + 0.15 * chance(x / 3, y)) : thatch.at(light, x, y);
        });
  const int stage = foot.y - height * 28 / 100;
  canvas.fill({foot.x - height / 3, stage, height * 2 / 3 + 1, 1 + height / 60}, 0xF0F0E8);
  if (height < 60) return;
  canvas.fill({foot.x - height / 3, stage - 4, height * 2 / 3 + 1, 1}, 0xF0F0E8);
  for (int x = -height / 3; x <= height / 3; x += 4)
    canvas.fill({foot.x + x, stage - 4, 1, 4}, 0xD0D0D8);
  for (const Rect opening :
       {Rect{foot.x - 3, foot.y - 11, 7, 11}, {foot.x - 2, foot.y - 38, 5, 7}}) {
    canvas.fill(opening, 0x185038);
    canvas.bevel(opening, kWhite, 0xC0C0C8);
  }
}

void mill_sails(Canvas& canvas, const Mill& mill, double turned) {
  const double length = mill.height * 0.66;
  for (int sail = 0; sail < 4; ++sail) {
    const double angle = turned + sail * kTau / 4;
    const auto at = [&](double along, double out) {
      return around(around(mill.hub(), length * along, angle), length * out, angle + kTau / 4);
    };
    shape(canvas, {at(0.22, 0), at(1, 0), at(1, 0.2), at(0.22, 0.2)}, 0xFFF8E8);
    if (mill.height >= 60) {
      for (int bar = 0; bar <= 7; ++bar) {
        canvas.line(at(0.22 + bar * 0.111, 0), at(0.22 + bar * 0.111, 0.2), 0xB89878);
      }
      canvas.line(at(0.22, 0.2), at(1, 0.2), 0x806048);
      canvas.line(at(0, -0.02), at(1, -0.02), 0x402828);
    }
    canvas.line(mill.hub(), at(1, 0), 0x402828);
  }
  canvas.ellipse(mill.hub(), mill.height / 30, mill.height / 30, 0xE03838);
}

void farmhouse(Canvas& canvas, Point foot) {
  canvas.fill({foot.x, foot.y - 8, 26, 8}, 0xF8F0E0);
  canvas.fill({foot.x + 19, foot.y - 19, 3, 5}, 0x803830);
  shape(canvas,
        {{foot.x - 2, foot.y - 7},
         {foot.x + 4, foot.y - 16},
         {foot.x + 23, foot.y - 16},
         {foot.x + 28, foot.y - 7}},
        0xD85030);
  for (int y = 9; y < 16; y += 2) canvas.tint({foot.x + 3, foot.y - y, 21, 1}, 0x802020, 90);
  for (int x = 3; x < 24; x += 6) canvas.fill({foot.x + x, foot.y - 5, 3, 3}, 0x285878);
}

Canvas polder() {
  Canvas canvas = layer();
  for (int tree = 0; tree < 50; ++tree) {
    foliage(canvas, {pick(0, kPictureWidth, tree, 1), kPolderHorizon - 1}, {6, pick(1, 4, tree, 2)},
            {0x588898, 0x68A0A0, 0x88B8A8}, tree);
  }
  paint(canvas, rows(kPolderHorizon), tulip_at);
  const Ramp green = {0x184838, 0x286838, 0x489040, 0x80C050, 0xB8E070};
  for (int tree = 0; tree < 3; ++tree)
    foliage(canvas, {294 + tree * 11, 140 - tree % 2 * 4}, {5, 15}, green, tree);
  farmhouse(canvas, {270, 157});
  for (const Mill& mill : kMills) {
    mill_tower(canvas, mill);
    for (const int side : {-1, 1}) {
      foliage(canvas, {mill.foot.x + side * mill.height / 3, mill.foot.y - 1},
              {mill.height / 5, mill.height / 14}, green, side);
    }
  }
  return canvas;
}

Canvas balloon() {
  Canvas canvas(21, 30, kClear);
  paint(canvas, {0, 0, 21, 24}, [](int x, int y) {
    const double half = y < 13 ? std::sqrt(106 - (y - 10.0) * (y - 10.0)) : 10 - (y - 13) * 0.72;
    const double across = (x - 10) / half;
    if (std::abs(across) > 1) return kClear;
    const Rgb gore = wrapped(whole(std::asin(across) * 2.2 + 0.5), 2) == 0 ? 0xF03848 : 0xFFE860;
    return mix(gore, 0x402858, whole(across * 2 + y / 14.0) * 36);
  });
  for (const int x : {8, 12}) canvas.fill({x, 24, 1, 3}, 0x504038);
  canvas.fill({8, 27, 5, 3}, 0x885830);
  return canvas;
}

}  // namespace

Canvas windmills(int frame) {
  static const std::array layers = {
      sky(kPolderHorizon, Ramp({0x1858D0, 0x3888E8, 0x78B8F8, 0xD0ECFF}, 4)), polder_clouds(),
      polder(), balloon()};
  Canvas canvas = layers[0];
  drift(canvas, layers[1], frame / 20);
  canvas.paste(layers[3],
               {268 + whole(22 * swing(frame, 2600)), 44 + whole(5 * swing(frame, 520))});
  canvas.paste(layers[2], {});
  for (const Mill& mill : kMills) mill_sails(canvas, mill, mill.height - frame * 0.01);
  return canvas;
}

}  // namespace yokotame::scenery
