#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {
namespace {

constexpr Point kEarth = {264, 86};
constexpr int kEarthRadius = 36;
constexpr Point kBase = {52, 182};
constexpr Point kMapSize = {256, 96};

Canvas deep_space() {
  Canvas canvas(kPictureWidth, kPictureHeight, 0x020210);
  const Ramp nebula({0x020210, 0x100C38, 0x301860, 0x702880, 0xC05898}, 2);
  paint(canvas, rows(0, 170), [&](int x, int y) {
    const double from_band = (y - 120 + x * 0.5) / 44;
    return nebula.at(
        std::exp(-from_band * from_band) * (1.5 * rough_noise(x / 30.0, y / 20.0, 6) - 0.2), x, y);
  });
  glow(canvas, kEarth, kEarthRadius + 24, 0x3878FF, 420);
  return canvas;
}

/// Land, sea, ice and cloud, by longitude and latitude.
Canvas earth_map() {
  Canvas map(kMapSize.x, kMapSize.y);
  const Ramp ground = {0x1040B0, 0x1040B0, 0x1858C8, 0x2888E0,
                       0x389848, 0x70A848, 0xC8B070, 0xC8B070};
  paint(map, map.bounds(), [&](int x, int y) -> Rgb {
    // Blending with the next lap makes the two ends meet.
    const auto lapped = [&](double scale_x, double scale_y, int seed) {
      const double part = std::max(0.0, x / 32.0 - 7);
      return rough_noise(x / scale_x, y / scale_y, seed) * (1 - part) +
             rough_noise((x - kMapSize.x) / scale_x, y / scale_y, seed) * part;
    };
    const double cloud = lapped(20, 7, 3) + std::max(0.0, std::abs(y - 48) - 36.0) * 0.04;
    return mix(ground.at(lapped(24, 20, 8) * 1.2 - 0.16), kWhite, whole((cloud - 0.52) * 18) * 90);
  });
  return map;
}

void earth(Canvas& canvas, int frame) {
  static const Canvas map = earth_map();
  paint(canvas, Rect{kEarth.x, kEarth.y, 1, 1}.grown(kEarthRadius), [&](int x, int y) {
    const double right = (x - kEarth.x) / (kEarthRadius + 0.4);
    const double down = (y - kEarth.y) / (kEarthRadius + 0.4);
    const double squared = 1 - right * right - down * down;
    if (squared < 0) return kClear;
    const double near = std::sqrt(squared);
    const int longitude = whole((right / (1 + near) * 0.25 - frame / 9000.0) * kMapSize.x);
    const Rgb surface =
        map.at(wrapped(longitude, kMapSize.x), whole((0.5 + down * 0.49) * kMapSize.y));
    const double light = 0.55 * near - 0.7 * right - 0.4 * down;
    const Rgb hazed = mix(surface, 0x90D0FF, whole((0.45 - near) * 6) * 70);
    return mix(hazed, 0x040828, std::min(whole((0.45 - light) * 7 + dither(x, y)) * 48, 226));
  });
}

void crater(Canvas& canvas, Point centre, int radius, const Ramp& dust) {
  const int squat = std::max(radius * 3 / 10, 1);
  paint(canvas, Rect{centre.x, centre.y, 1, 1}.grown(radius * 3 / 2), [&](int x, int y) {
    const double right = 1.0 * (x - centre.x) / radius;
    const double down = (y - centre.y) / (squat + 0.4);
    const double out = std::hypot(right, down) + 0.16 * (noise(x / 3.0, y / 2.0, 4) - 0.5);
    if (out > 1.4) return kClear;
    // The bowl faces the other way from the slope outside its rim.
    const double facing = 0.8 * right + 0.45 * down;
    const double light =
        out < 1 ? 0.33 + 0.6 * facing * out : 0.55 + (1.4 - out) * (0.55 - 0.5 * facing);
    return dust.at(light, x, y);
  });
}

void moon_base(Canvas& canvas) {
  const Ramp hull = {0x303858, 0x586890, 0x98A8C8, 0xD8E0F0, kWhite};
  const Ramp glass = {0x082848, 0x105878, 0x2098A8, 0x70E0D8, kWhite};
  const auto [x0, y0] = kBase;
  Canvas domes(kPictureWidth, y0, kClear);
  gradient(domes, {x0 - 40, y0 - 6, 76, 6}, {0xD8E0F0, 0x98A8C8, 0x586890});
  ball(domes, {x0, y0}, 23, glass);
  for (const int rib : {8, 16}) {
    for (int step = 0; step < 90; ++step) {
      const Point at = around({}, 23, kTau * step / 180);
      domes.tint(x0 + at.x * rib / 23, y0 - at.y, 0xD8F8FF, 70);
    }
    domes.tint({x0 - 23, y0 - rib, 47, 1}, 0xD8F8FF, 110);
  }
  for (const int side : {-1, 1}) ball(domes, {x0 + side * 35, y0}, 11, hull);
  canvas.tint({x0 - 42, y0, 104, 3}, 0x080818, 130);
  canvas.paste(domes, {});
  canvas.fill({x0 - 47, y0 - 1, 95, 2}, 0x404868);
  for (const int x : {-41, -36, -31, 29, 34, 39}) canvas.fill({x0 + x, y0 - 5, 2, 2}, 0xFFD860);

  // A rocket on its pad.
  const Point pad = {286, 196};
  canvas.tint({pad.x - 8, pad.y - 1, 42, 3}, 0x080818, 130);
  paint(canvas, {pad.x - 7, pad.y - 58, 15, 52}, [&](int x, int y) {
    const int depth = y - pad.y + 58;
    const double across = (x - pad.x) / (6.4 * std::sin(0.06 + depth * 0.047));
    if (std::abs(across) > 1) return kClear;
    const Rgb metal = hull.at(0.6 - 0.45 * across, x, y);
    return depth < 11 || depth / 3 == 12 ? mix(metal, 0xE01828, 180) : metal;
  });
  for (const int side : {-1, 1}) {
    shape(canvas,
          {{pad.x + side * 5, pad.y - 22},
           {pad.x + side * 13, pad.y - 8},
           {pad.x + side * 13, pad.y + 1},
           {pad.x + side * 4, pad.y - 8}},
          side < 0 ? 0xE83840 : 0x881830);
  }
  canvas.ellipse({pad.x, pad.y - 38}, 3, 3, 0x303858);
  ball(canvas, {pad.x, pad.y - 38}, 2, glass);
}

Canvas moonscape() {
  Canvas canvas = layer();
  const Ramp dust({0x14142C, 0x484868, 0x8888A0, 0xD0D0D8}, 2);
  for (const Peak& peak : {Peak{{150, 140}, 168, 60},
                           {{226, 144}, 168, 50},
                           {{88, 134}, 168, 56, 1, 3},
                           {{16, 126}, 168, 62, 1, 2},
                           {{310, 138}, 168, 54}}) {
    mountain(canvas, peak, dust, dust, 0x383858);
  }
  paint(canvas, rows(164), [&](int x, int y) {
    const auto height = [&](int dx) { return rough_noise((x + dx) / 22.0, y / 5.0, 9); };
    return dust.at(
        0.42 + (y - 164) * 0.003 + (height(2) - height(0)) * 1.2 + 0.25 * (height(0) - 0.5), x, y);
  });
  for (int hole = 0; hole < 18; ++hole) {
    crater(canvas, {pick(0, kPictureWidth, hole, 3), 168 + hole * 3},
           pick(3, 5 + hole / 3, hole, 4), dust);
  }
  crater(canvas, {34, 210}, 25, dust);
  crater(canvas, {246, 212}, 18, dust);
  moon_base(canvas);
  return canvas;
}

void meteor(Canvas& canvas, int frame) {
  const int age = frame % 260;
  const Point from = {pick(60, 200, frame / 260, 1), pick(10, 60, frame / 260, 2)};
  for (int back = 0; back < 22 && age < 40; ++back) {
    const int gone = age * 3 - back;
    canvas.tint(from.x - gone, from.y + gone / 2, 0xD8F0FF,
                280 - back * 11 - std::abs(age - 20) * 9);
  }
}

}  // namespace

Canvas moon(int frame) {
  static const std::array layers = {deep_space(), moonscape()};
  static const Canvas astronaut = sprite({"..000..", ".00220.", ".00220.", "11000..", "1100000",
                                          "11030..", ".1000..", "..0.0..", ".00.00."},
                                         {kWhite, 0x98A8C8, 0xF8B030, 0xE83840});
  Canvas canvas = layers[0];
  stars(canvas, rows(0, 160), 240, frame);
  meteor(canvas, frame);
  earth(canvas, frame);
  canvas.paste(layers[1], {});
  if (frame % 80 < 24) glow(canvas, {kBase.x, kBase.y - 25}, 6, 0xFF4040, 400);
  const int x = wrapped(frame / 9 + 80, kPictureWidth + 10) - 8;
  canvas.tint({x + 1, 201, 7, 1}, 0x080818, 130);
  canvas.paste(astronaut, {x, 192 - whole(9 * std::abs(swing(frame, 200)))});
  return canvas;
}

}  // namespace yokotame::scenery
