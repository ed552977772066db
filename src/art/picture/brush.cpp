#include "art/picture/brush.hpp"

#include <algorithm>

namespace yokotame {

double noise(double x, double y, int seed) {
  const int left = whole(x);
  const int top = whole(y);
  const auto between = [](double from, double to, double part) {
    return from + (to - from) * part * part * (3 - 2 * part);
  };
  const auto along_row = [&](int row) {
    return between(chance(left, row, seed), chance(left + 1, row, seed), x - left);
  };
  return between(along_row(top), along_row(top + 1), y - top);
}

double rough_noise(double x, double y, int seed) {
  return 0.58 * noise(x, y, seed) + 0.28 * noise(x * 2.1, y * 2.1, seed + 101) +
         0.14 * noise(x * 4.7, y * 4.7, seed + 202);
}

Ramp::Ramp(std::initializer_list<Rgb> colours, int steps) {
  for (const Rgb colour : colours) {
    const Rgb before = shades_.empty() ? kClear : shades_.back();
    for (int step = 1; step < steps && before != kClear; ++step) {
      shades_.push_back(mix(before, colour, 256 * step / steps));
    }
    shades_.push_back(colour);
  }
}

Rgb Ramp::at(double place) const {
  const int count = static_cast<int>(shades_.size());
  return shades_[std::clamp(static_cast<int>(place * count), 0, count - 1)];
}

Rgb Ramp::at(double place, int x, int y) const {
  // Less than a whole shade of dither leaves flat bands between the mixed ones.
  return at(place + (dither(x, y) - 0.5) * 0.6 / static_cast<double>(shades_.size()));
}

void gradient(Canvas& canvas, Rect area, const Ramp& ramp) {
  paint(canvas, area, [&](int x, int y) { return ramp.at((y - area.y + 0.5) / area.h, x, y); });
}

void glow(Canvas& canvas, Point centre, int radius, Rgb colour, int strength) {
  constexpr int kRings = 6;
  for (int dy = -radius; dy <= radius; ++dy) {
    for (int dx = -radius; dx <= radius; ++dx) {
      const double near = std::max(1 - std::sqrt(dx * dx + dy * dy) / radius, 0.0);
      const int ring = static_cast<int>(near * near * kRings + dither(dx, dy) * 0.9);
      if (ring > 0) canvas.tint(centre.x + dx, centre.y + dy, colour, strength * ring / kRings);
    }
  }
}

void ball(Canvas& canvas, Point centre, int radius, const Ramp& ramp) {
  paint(canvas, Rect{centre.x, centre.y, 1, 1}.grown(radius), [&](int x, int y) {
    const double right = (x - centre.x) / (radius + 0.4);
    const double down = (y - centre.y) / (radius + 0.4);
    const double depth = 1 - right * right - down * down;
    if (depth < 0) return kClear;
    const double light = 0.72 * std::sqrt(depth) - 0.42 * right - 0.55 * down;
    return ramp.at(0.22 + 0.5 * light + 0.3 * std::pow(std::max(light, 0.0), 12), x, y);
  });
}

void sparkle(Canvas& canvas, Point centre, int reach, Rgb colour) {
  canvas.fill({centre.x - reach, centre.y, 2 * reach + 1, 1}, colour);
  canvas.fill({centre.x, centre.y - reach, 1, 2 * reach + 1}, colour);
  if (reach > 2) canvas.fill({centre.x - 1, centre.y - 1, 3, 3}, colour);
  if (reach > 0) canvas.set(centre.x, centre.y, kWhite);
}

void shape(Canvas& canvas, std::initializer_list<Point> corners, Rgb colour) {
  canvas.polygon(corners, colour);
}

Canvas sprite(std::initializer_list<std::string_view> rows, std::initializer_list<Rgb> palette) {
  Canvas canvas(static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size()), kClear);
  int y = 0;
  for (const std::string_view row : rows) {
    for (std::size_t x = 0; x < row.size(); ++x) {
      const auto index = static_cast<std::size_t>(row[x] - '0');
      if (index < palette.size()) canvas.set(static_cast<int>(x), y, std::data(palette)[index]);
    }
    ++y;
  }
  return canvas;
}

}  // namespace yokotame
