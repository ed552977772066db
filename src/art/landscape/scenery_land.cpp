#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {
namespace {

/// The shade of the slab that a pixel is on: each has its own tilt, a lit rim and a dark crack.
double slab_light(int x, int y, int seed) {
  constexpr Point kSlab = {9, 13};
  double nearest = 99;
  double second = 99;
  double light = 0;
  for (int i = 0; i < 9; ++i) {
    const Point cell = {x / kSlab.x + i % 3 - 1, y / kSlab.y + i / 3 - 1};
    const double right = 1.0 * x / kSlab.x - cell.x - chance(cell.x, cell.y, seed);
    const double down = 1.0 * y / kSlab.y - cell.y - chance(cell.x, cell.y, seed + 1);
    const double distance = std::abs(right) + std::abs(down);
    second = std::min(second, std::max(distance, nearest));
    if (distance >= nearest) continue;
    nearest = distance;
    light = 0.32 + 0.3 * chance(cell.x, cell.y, seed + 2) - 0.3 * right - 0.34 * down;
  }
  return second - nearest < 0.09 ? light - 0.22 : light;
}

void frond(Canvas& canvas, Point crown, double angle, int reach, const Ramp& leaves, double light) {
  for (int step = 0; step <= reach; ++step) {
    const double along = 1.0 * step / reach;
    Point spine = around(crown, step, angle);
    spine.y += whole(along * along * reach * 0.55);
    const int leaflet =
        whole(reach * 0.24 * std::sin(0.25 + along * 2.7)) + (step % 3 == 0 ? 1 : -1);
    const int lean = whole(std::cos(angle) * leaflet * 0.4 + 0.5);
    canvas.line(spine, {spine.x + lean, spine.y + std::max(leaflet, 0)},
                leaves.at(light - (step % 3) * 0.14));
    canvas.fill({spine.x, spine.y - 1, 1, 2}, leaves.at(light + 0.25));
  }
}

}  // namespace

void mountain(Canvas& canvas, const Peak& peak, const Ramp& rock, const Ramp& snow, Rgb haze) {
  const int height = peak.base - peak.top.y;
  const int seed = peak.top.x;
  paint(canvas, {peak.top.x - peak.reach - 9, peak.top.y, 2 * peak.reach + 18, height},
        [&](int x, int y) {
          const int depth = y - peak.top.y;
          const double low = (depth + 0.5) / height;
          const double slope = 0.3 * low + 0.7 * std::pow(low, peak.flare);
          const double half = peak.crater + 0.6 + (peak.reach - peak.crater) * slope;
          const double wobble = (noise(y / 5.0, x < peak.top.x ? 0 : 9, seed) - 0.5) * peak.crags *
                                std::min(depth * 0.5, 7.0);
          const double across = (x - peak.top.x + wobble) / half;
          if (std::abs(across) > 1 || (depth == 0 && chance(x / 2, seed) < 0.4)) return kClear;

          // Gullies run down from the top, so they are noise in `across`.
          const double fold = across * 4.5 + 1.3 * noise(x / 9.0, y / 6.0, seed);
          const auto gully = [&](double at) { return rough_noise(at, y / 40.0, seed + 1); };
          const double facing = gully(fold + 0.15) - gully(fold - 0.15);
          const double light = 0.5 - 0.34 * std::clamp(across * 2.5, -1.0, 1.0) + facing * 1.15;
          if (depth < peak.snow_line * (0.45 + 1.15 * gully(fold * 1.7)))
            return snow.at(light, x, y);
          return mix(rock.at(light, x, y), haze,
                     whole(low * low * low * 5 + dither(x, y) * 0.8) * 40);
        });
}

void ridge(Canvas& canvas, const Ridge& line, const Ramp& ramp, int bottom) {
  for (int x = 0; x < kPictureWidth; ++x) {
    const int crest = line.crest(x);
    paint(canvas, {x, crest, 1, bottom - crest}, [&](int /*x*/, int y) {
      const double grain = noise(x / 7.0, y / 2.0, line.seed) - 0.5;
      return ramp.at(1.0 * (y - crest) / line.depth + (y == crest ? -1 : 0.22 * grain), x, y);
    });
  }
}

void crag(Canvas& canvas, std::initializer_list<Point> corners, const Ramp& ramp, int seed) {
  Canvas outline(kPictureWidth + 16, kPictureHeight + 16, kClear);
  std::vector<Point> shifted(corners);
  for (Point& corner : shifted) corner = {corner.x + 8, corner.y + 8};
  outline.polygon(shifted, kWhite);
  const auto inside = [&](int x, int y) {
    return outline.at(x + pick(6, 10, y / 4, seed), y + pick(7, 9, x / 3, seed)) != kClear;
  };
  const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
  paint(canvas, Rect{left.x, top.y, right.x - left.x, bottom.y - top.y}.grown(2),
        [&](int x, int y) {
          if (!inside(x, y)) return kClear;
          const double rim = inside(x - 1, y - 2) ? 0 : 0.35;
          const double gloom = 0.3 * (y - top.y) / (bottom.y - top.y);
          return ramp.at(slab_light(x + y / 6, y, seed) + rim + 0.1 - gloom, x, y);
        });
}

void foliage(Canvas& canvas, Point centre, Point radii, const Ramp& ramp, int seed) {
  canvas.ellipse(centre, radii.x * 3 / 4, radii.y * 3 / 4, ramp.at(0));
  // Tufts get smaller and brighter, and crowd towards the light.
  for (int pass = 0; pass < 4; ++pass) {
    const int tufts = 3 + radii.x * radii.y / 5;
    for (int tuft = 0; tuft < tufts; ++tuft) {
      const double angle = kTau * chance(tuft, pass, seed);
      const double out = std::sqrt(chance(tuft, pass + 4, seed)) * (1 - 0.11 * pass);
      const double right = out * std::cos(angle) - 0.08 * pass;
      const double down = out * std::sin(angle) - 0.14 * pass;
      const Point at = {centre.x + whole(right * radii.x), centre.y + whole(down * radii.y)};
      const Rgb colour = ramp.at(0.12 + 0.19 * pass - 0.2 * down - 0.08 * right);
      if (pass < 3) {
        canvas.ellipse(at, pass < 2 ? 2 : 1, 1, colour);
      } else {
        canvas.fill({at.x, at.y, 2, 1}, colour);
      }
    }
  }
}

void conifer(Canvas& canvas, Point foot, int height, const Ramp& ramp) {
  const int tier = 3 + height / 11;
  canvas.fill({foot.x - height / 50, foot.y - height / 4, 1 + height / 25, height / 4}, ramp.at(0));
  paint(canvas, {foot.x - height / 3, foot.y - height, height * 2 / 3 + 1, height - height / 12},
        [&](int x, int y) {
          const int out = std::abs(x - foot.x);
          // Boughs droop, and their tips are ragged.
          const int depth =
              y - foot.y + height - out / 3 + (out > 1 ? pick(-1, 1, x, y / tier) : 0);
          const double in_tier = 1.0 * wrapped(depth, tier) / tier;
          const double half = depth * 0.27 * (0.6 + 0.45 * in_tier) + 0.4;
          if (out > half) return kClear;
          return ramp.at(0.78 - 0.75 * in_tier - 0.26 * (x - foot.x) / half, x, y);
        });
}

void palm(Canvas& canvas, Point foot, Point crown, int reach, const Ramp& leaves, const Ramp& bark,
          double sway) {
  for (int y = crown.y; y <= foot.y; ++y) {
    const double low = 1.0 * (y - crown.y) / (foot.y - crown.y);
    const int x = crown.x + whole((foot.x - crown.x) * (1 - (1 - low) * (1 - low)));
    const int width = 1 + whole(reach * (0.08 + 0.08 * low));
    for (int i = 0; i < width; ++i) {
      canvas.set(x - width / 2 + i, y, bark.at(0.95 - 0.7 * i / width - (y % 4 == 0 ? 0.3 : 0)));
    }
  }
  constexpr std::array kAngles = {-1.95, -1.2, 2.5, 0.6, -2.55, -0.6, 3.2, -0.05};
  for (std::size_t i = 0; i < kAngles.size(); ++i) {
    frond(canvas, crown, kAngles[i] + sway, reach, leaves, 0.3 + 0.06 * static_cast<double>(i));
  }
  for (const int side : {-1, 1})
    ball(canvas, {crown.x + side * reach / 14, crown.y + 3}, reach / 14, bark);
}

void bough(Canvas& canvas, std::initializer_list<Point> joints, double width, Rgb colour) {
  const std::span<const Point> points(joints);
  const int limbs = static_cast<int>(points.size()) - 1;
  for (int limb = 0; limb < limbs; ++limb) {
    const auto [from, to] = std::pair(points[limb], points[limb + 1]);
    const int steps = std::abs(to.x - from.x) + std::abs(to.y - from.y);
    for (int step = 0; step < steps; ++step) {
      const int size = 1 + whole(width * (1 - (limb + 1.0 * step / steps) / limbs));
      canvas.fill({from.x + (to.x - from.x) * step / steps - size / 2,
                   from.y + (to.y - from.y) * step / steps - size / 2, size, size},
                  colour);
    }
  }
}

void grass(Canvas& canvas, Rect area, int count, int height, const Ramp& ramp) {
  for (int blade = 0; blade < count; ++blade) {
    const Point foot = {pick(area.x, area.right(), blade, 1, area.y),
                        area.y + area.h * blade / count};
    const int length = pick(height / 3, height, blade, 2);
    const int lean = pick(-length / 3, length / 2, blade, 3);
    const Point bend = {foot.x + lean / 3, foot.y - length * 2 / 3};
    const double light = chance(blade, 4) * 0.7;
    canvas.line(foot, bend, ramp.at(light));
    canvas.line(bend, {foot.x + lean, foot.y - length}, ramp.at(light + 0.3));
  }
}

}  // namespace yokotame::scenery
