#pragma once

#include <array>
#include <cmath>
#include <initializer_list>
#include <numbers>
#include <string_view>
#include <vector>

#include "art/picture/canvas.hpp"

/// Dithering, noise and sprites: what all the art is made with.
namespace yokotame {

inline constexpr double kTau = 2 * std::numbers::pi;

/// Rounds down.
inline int whole(double value) {
  return static_cast<int>(std::floor(value));
}

/// `value` brought into 0 to `period` - 1.
constexpr int wrapped(std::int64_t value, int period) {
  return static_cast<int>((value % period + period) % period);
}

/// A sine wave of `period` frames.
inline double swing(std::int64_t frame, int period) {
  return std::sin(kTau * wrapped(frame, period) / period);
}

/// Bayer's ordered dither: a threshold between 0 and 1 for each pixel.
constexpr double dither(int x, int y) {
  constexpr std::array<int, 16> kOrder = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  return (kOrder[(y & 3) * 4 + (x & 3)] + 0.5) / 16;
}

/// From 0 to 1, fixed by its arguments and otherwise without pattern.
constexpr double chance(int a, int b = 0, int seed = 0) {
  auto bits = static_cast<std::uint32_t>(a) * 0x9E3779B1U + 0x7F4A7C15U +
              static_cast<std::uint32_t>(b) * 0x85EBCA77U +
              static_cast<std::uint32_t>(seed) * 0xC2B2AE3DU;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
  bits = (bits ^ bits >> 13) * 0x297A2D39U;
  return (bits >> 8) / 16777216.0;
}

/// chance() as a whole number from `least` to `most`.
constexpr int pick(int least, int most, int a, int b = 0, int seed = 0) {
  return least + static_cast<int>(chance(a, b, seed) * (most - least + 1));
}

/// Smooth noise from 0 to 1, with features about one unit across.
double noise(double x, double y, int seed);
/// The same with finer detail added.
double rough_noise(double x, double y, int seed);

/// The few colours of one material, in order.
class Ramp {
 public:
  /// `steps` is how many shades lead from each given colour to the next.
  Ramp(std::initializer_list<Rgb> colours, int steps = 1);

  /// The shade at `place`, 0 to 1.
  Rgb at(double place) const;
  /// The same, dithered where two shades meet.
  Rgb at(double place, int x, int y) const;

 private:
  std::vector<Rgb> shades_;
};

/// Sets each pixel of `area` to colour_at(x, y), unless that is kClear.
void paint(Canvas& canvas, Rect area, const auto& colour_at) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (!canvas.contains(x, y)) continue;
      if (const Rgb colour = colour_at(x, y); colour != kClear) canvas.set(x, y, colour);
    }
  }
}

/// Fills `area` with the ramp from top to bottom.
void gradient(Canvas& canvas, Rect area, const Ramp& ramp);

/// Rings of light that fade outwards from `strength` 256ths.
void glow(Canvas& canvas, Point centre, int radius, Rgb colour, int strength);

/// A ball lit from the upper left. The ramp runs from dark to light.
void ball(Canvas& canvas, Point centre, int radius, const Ramp& ramp);

/// A four-pointed star.
void sparkle(Canvas& canvas, Point centre, int reach, Rgb colour);

void shape(Canvas& canvas, std::initializer_list<Point> corners, Rgb colour);

/// A sprite from rows of text: a digit indexes `palette`, and anything else is kClear.
Canvas sprite(std::initializer_list<std::string_view> rows, std::initializer_list<Rgb> palette);

}  // namespace yokotame
