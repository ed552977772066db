#include "art/landscape/scenery.hpp"

namespace yokotame::scenery {

Canvas sky(int horizon, const Ramp& ramp) {
  Canvas canvas(kPictureWidth, kPictureHeight, ramp.at(1));
  gradient(canvas, rows(0, horizon), ramp);
  return canvas;
}

void cumulus(Canvas& canvas, Rect area, const Ramp& ramp, int seed) {
  const int puffs = 6 + area.w * area.h / 70;
  // From the top down, so that each puff's bright rim stands against the shade of the one behind.
  for (int puff = 0; puff < puffs; ++puff) {
    const double low = (puff + 0.5) / puffs;
    const int radius =
        std::max(2, whole(std::min(area.h, 36) * (0.13 + 0.17 * chance(puff, 1, seed))));
    const double across = (chance(puff, 2, seed) - 0.5) * (0.3 + 0.7 * low);
    const Point centre = {area.centre().x + whole(across * (area.w - 2 * radius)),
                          area.y + radius + whole(low * (area.h - radius - 2))};
    paint(canvas, Rect{centre.x, centre.y, 1, 1}.grown(radius + radius / 3), [&](int x, int y) {
      const double right = (x - centre.x) / (radius * 1.3);
      const double down = 1.0 * (y - centre.y) / radius;
      if (right * right + down * down > 1 || y >= area.bottom()) return kClear;
      const double depth = 1.0 * (y - area.y) / area.h;
      return ramp.at(0.74 - 0.3 * down - 0.24 * right - 0.42 * depth * depth - 0.4 * across, x, y);
    });
  }
}

void wisp(Canvas& canvas, Rect area, const Ramp& ramp, int seed) {
  const auto density = [&](int x, int y) {
    const double right = 2.0 * (x - area.x) / area.w - 1;
    const double down = 2.0 * (y - area.y) / area.h - 1;
    return rough_noise(x / 26.0, y / 3.2, seed) - 0.24 - 0.5 * (right * right + down * down);
  };
  paint(canvas, area, [&](int x, int y) {
    if (density(x, y) < 0) return kClear;
    return ramp.at(density(x, y + 1) < 0 ? 1 : 0.7 - 2.6 * density(x, y + 2), x, y);
  });
}

void drift(Canvas& canvas, const Canvas& clouds, int by) {
  for (const int lap : {0, 1})
    canvas.paste(clouds, {wrapped(by, kPictureWidth) - lap * kPictureWidth, 0});
}

void stars(Canvas& canvas, Rect area, int count, int frame) {
  constexpr std::array<Rgb, 4> kTints = {kWhite, 0xB8D0FF, 0xFFE8B8, 0xE0C8FF};
  for (int star = 0; star < count; ++star) {
    const Point at = {pick(area.x, area.right(), star, 1), pick(area.y, area.bottom(), star, 2)};
    const double twinkle = swing(frame + star * 37, pick(70, 190, star, 3));
    const int light = pick(50, 200, star, 4) + whole(56 * twinkle) - 70 * (at.y - area.y) / area.h;
    canvas.tint(at.x, at.y, kTints[star % 4], light);
    if (star % 14 != 0) continue;
    canvas.tint({at.x - 1, at.y, 3, 1}, kTints[star % 4], light * 2 / 3);
    canvas.tint({at.x, at.y - 1, 1, 3}, kTints[star % 4], light * 2 / 3);
  }
}

void flock(Canvas& canvas, int y, int frame, Rgb colour) {
  for (int bird = 0; bird < 5; ++bird) {
    const int rank = (bird + 1) / 2;
    const Point at = {
        wrapped(frame / 5 + 90, kPictureWidth + 120) - 10 - rank * 11 - bird,
        y + rank * (bird % 2 == 0 ? 5 : -4) + whole(2 * swing(frame + bird * 20, 170))};
    const int flap = whole(2.2 * swing(frame + bird * 9, 44) + 0.5);
    for (const int side : {-1, 1}) {
      canvas.line(at, {at.x + side * 2, at.y - 1}, colour);
      canvas.line({at.x + side * 2, at.y - 1}, {at.x + side * 4, at.y - 1 + flap}, colour);
    }
  }
}

void flurry(Canvas& canvas, int count, int frame, double wind, const Ramp& ramp) {
  for (int flake = 0; flake < count; ++flake) {
    const double near = chance(flake, 1, 9);
    const double travelled = frame * (0.5 + near * 0.7);
    const int x =
        pick(0, 999, flake, 2) + whole(travelled * wind + 5 * swing(frame + flake * 31, 150));
    const int y = pick(0, 999, flake, 3) + whole(travelled * 0.3);
    const bool flat = (frame / 12 + flake) % 3 == 0;
    const int size = near > 0.55 ? 2 : 1;
    canvas.fill({wrapped(x, kPictureWidth), wrapped(y, kPictureHeight), size, flat ? 1 : size},
                ramp.at(chance(flake, 4)));
  }
}

void reflect(Canvas& canvas, Rect area, int frame, const Ramp& water, int share) {
  const std::span<Rgb> pixels = canvas.pixels();
  for (int depth = 0; depth < area.h; ++depth) {
    const double ripple = swing(frame + depth * 29, 96) + 0.6 * swing(depth * 47 - frame, 140);
    const int shift = whole(ripple * (0.4 + depth * 0.035) + 0.5);
    const int from = std::max(area.y - 1 - depth * 3 / 2, 0) * kPictureWidth;
    const int to = (area.y + depth) * kPictureWidth;
    const Rgb colour = water.at(1.0 * depth / area.h);
    const int murk = share + (depth % 2) * 20;
    for (int x = area.x; x < area.right(); ++x) {
      pixels[to + x] =
          mix(pixels[from + std::clamp(x + shift, 0, kPictureWidth - 1)], colour, murk);
    }
  }
}

void glitter(Canvas& canvas, Rect area, int count, int frame, Rgb colour) {
  constexpr int kLife = 72;
  for (int glint = 0; glint < count; ++glint) {
    const int time = frame + pick(0, kLife, glint, 1);
    const int turn = time / kLife;
    const double depth = chance(glint, turn, 2);
    const int length = whole((2 + 7 * depth) * swing(time % kLife, 2 * kLife));
    canvas.tint({pick(area.x, area.right(), glint, turn, 3) - length / 2,
                 area.y + whole(depth * area.h), length, 1},
                colour, 190);
  }
}

}  // namespace yokotame::scenery
