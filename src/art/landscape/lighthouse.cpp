#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {
namespace {

constexpr int kCapeHorizon = 152;
constexpr Point kLantern = {268, 66};

Canvas cape_sky() {
  Canvas canvas = sky(kCapeHorizon, Ramp({0x101040, 0x282870, 0x584090, 0xB05890, 0xF89078}, 4));
  constexpr Point kMoon = {44, 62};
  glow(canvas, kMoon, 34, 0xC8C0FF, 110);
  paint(canvas, Rect{kMoon.x, kMoon.y, 1, 1}.grown(12), [&](int x, int y) -> Rgb {
    const bool lit = std::hypot(x - kMoon.x, y - kMoon.y) < 11.4 &&
                     std::hypot(x - kMoon.x - 5, y - kMoon.y + 3) > 10;
    return lit ? 0xFFF8D8 : kClear;
  });
  return canvas;
}

Canvas cape_clouds() {
  Canvas canvas = layer();
  const Ramp dusk = {0x383070, 0x584088, 0x985898, 0xF89890};
  wisp(canvas, {4, 90, 150, 24}, dusk, 51);
  wisp(canvas, {160, 104, 156, 20}, dusk, 52);
  wisp(canvas, {60, 126, 150, 12}, {0x905090, 0xD07088, 0xFFC098}, 53);
  return canvas;
}

void lighthouse_tower(Canvas& canvas) {
  const Ramp white = {0x484878, 0x8078A8, 0xC8B0D0, 0xFFE8E0};
  const Ramp red = {0x381038, 0x681840, 0xB02848, 0xF05858};
  const auto [x0, y0] = kLantern;
  paint(canvas, {x0 - 13, y0 + 8, 27, 68}, [&](int x, int y) {
    const double across = (x - x0) / (6.5 + (y - y0 - 8) * 0.075);
    if (std::abs(across) > 1) return kClear;
    return ((y - y0 - 8) / 13 % 2 == 0 ? white : red).at(0.58 - 0.5 * across, x, y);
  });
  for (const int y : {14, 40}) canvas.fill({x0 - 1, y0 + y, 2, 4}, 0xFFD868);
  canvas.fill({x0 - 5, y0 - 5, 11, 11}, 0xFFE888);
  for (const int x : {-5, -2, 2, 5}) canvas.fill({x0 + x, y0 - 5, 1, 11}, 0x504058);
  shape(canvas, {{x0 - 8, y0 - 5}, {x0 - 3, y0 - 11}, {x0 + 4, y0 - 11}, {x0 + 9, y0 - 5}},
        0x902040);
  canvas.fill({x0, y0 - 16, 1, 5}, 0x201838);
  canvas.fill({x0 - 10, y0 + 6, 21, 2}, 0x201838);
  canvas.fill({x0 - 10, y0 + 2, 21, 1}, 0x302848);
  for (int x = -10; x <= 10; x += 4) canvas.fill({x0 + x, y0 + 2, 1, 4}, 0x302848);

  const Rect house = {x0 + 12, 128, 28, 13};
  canvas.fill(house, 0x9888B0);
  canvas.fill({house.x + 19, house.y - 13, 3, 6}, 0x483858);
  shape(
      canvas,
      {{house.x - 2, 129}, {house.x + 4, 119}, {house.right() - 4, 119}, {house.right() + 2, 129}},
      0x502040);
  for (const int x : {5, 13, 21}) canvas.fill({house.x + x, house.y + 4, 3, 4}, 0xFFD868);
}

Canvas cape() {
  Canvas canvas = layer();
  const Ramp rock = {0x0C0C24, 0x1C1838, 0x382850, 0x604068, 0x986078};
  lighthouse_tower(canvas);
  crag(canvas, {{206, 208}, {226, 180}, {236, 146}, {256, 139}, {326, 138}, {326, 230}, {226, 230}},
       rock, 11);
  for (int x = 244; x < kPictureWidth + 8; x += 12) {
    foliage(canvas, {x, 142 + (x < 250 ? 2 : 0)}, {9, 2}, {0x102030, 0x183840, 0x305850}, x);
  }
  crag(canvas, {{-6, 230}, {-4, 186}, {10, 176}, {22, 190}, {30, 208}, {52, 212}, {66, 230}}, rock,
       12);
  crag(canvas, {{76, 200}, {82, 184}, {90, 182}, {100, 200}}, rock, 13);
  return canvas;
}

/// Short crests that rock to and fro, larger as they come nearer.
void swell(Canvas& canvas, int frame) {
  for (int crest = 0; crest < 190; ++crest) {
    const double near = std::pow(chance(crest, 1), 1.6);
    const double rocking = swing(frame + crest * 23, 170);
    const Point at = {pick(-8, kPictureWidth, crest, 2) + whole(rocking * (1 + 5 * near)),
                      kCapeHorizon + 2 + whole(near * 72)};
    const int length = 3 + whole(near * 14);
    canvas.tint({at.x, at.y + 1, length, 1 + whole(near * 2)}, 0x080C30, 110);
    canvas.tint({at.x + 1, at.y, length - 2, 1}, 0xE0B0D0, whole(70 + 60 * rocking));
  }
}

/// Foam that lies along the foot of a rock, and leaps up it now and then.
void spray(Canvas& canvas, Point foot, int frame) {
  const int age = frame % 190;
  const double leap = age < 90 ? swing(age, 180) : 0;
  paint(canvas, {foot.x - 20, foot.y - 18, 41, 23}, [&](int x, int y) {
    const double side = (x - foot.x) / 20.0;
    const double up = y < foot.y ? (foot.y - y) / (2 + 16 * leap) : (y - foot.y) / 4.0;
    const double froth =
        noise(x / 3.0, y / 1.6 + (frame - frame % 6) * 0.02, 3) - side * side - up * 0.75;
    return froth < 0.1 ? kClear : mix(canvas.at(x, y), 0xF0E0FF, froth < 0.35 ? 110 : 220);
  });
}

/// The beam turns: it lengthens to one side, shortens, flashes at us, and goes to the other.
void beam(Canvas& canvas, int frame) {
  const double side = swing(frame, 420);
  const double facing = swing(frame + 105, 420);
  const int length = whole(std::abs(side) * 300);
  for (int out = 6; out < length; ++out) {
    const int x = kLantern.x + (side < 0 ? -out : out);
    const double half = 2 + out * 22.0 / std::max(length, 60);
    for (int dy = -whole(half); dy <= whole(half); ++dy) {
      const double light = (1 - 1.0 * out / length) * (1.2 - std::abs(dy) / half);
      canvas.tint(x, kLantern.y + dy, 0xFFF0B0, whole(light * 5 + dither(x, dy)) * 26);
    }
  }
  glow(canvas, kLantern, 15 + whole(26 * std::pow(std::max(facing, 0.0), 8)), 0xFFF8D0, 250);
}

}  // namespace

Canvas lighthouse(int frame) {
  static const std::array layers = {cape_sky(), cape_clouds(), cape()};
  static const Ramp sea({0x604080, 0x202860, 0x101840}, 5);
  static const Canvas steamer =
      sprite({"........33..33..........", "........00..00..........", "....0.1111111111...0....",
              "....01121212121211.0....", "000000000000000000000000", ".0020020020020020020000.",
              "..00000000000000000000.."},
             {0x181438, 0x8878A8, 0xFFE080, 0xC03848});
  Canvas canvas = layers[0];
  stars(canvas, rows(0, 90), 70, frame);
  drift(canvas, layers[1], frame / 26);
  canvas.paste(steamer, {wrapped(frame / 30 + 60, kPictureWidth + 24) - 24, kCapeHorizon - 7});
  reflect(canvas, rows(kCapeHorizon), frame, sea, 140);
  swell(canvas, frame);
  canvas.paste(layers[2], {});
  spray(canvas, {214, 214}, frame);
  spray(canvas, {88, 199}, frame + 60);
  spray(canvas, {64, 221}, frame + 100);
  beam(canvas, frame);
  return canvas;
}

}  // namespace yokotame::scenery
