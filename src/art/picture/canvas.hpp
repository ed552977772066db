#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace yokotame {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// A pixel that Canvas::paste() skips.
inline constexpr Rgb kClear = 0xFF000000;
inline constexpr Rgb kBlack = 0x000000;
inline constexpr Rgb kWhite = 0xFFFFFF;

/// `from`, moved `share` 256ths of the way to `to`.
constexpr Rgb mix(Rgb from, Rgb to, int share) {
  const auto part = static_cast<Rgb>(share < 0 ? 0 : (share > 256 ? 256 : share));
  const auto blend = [&](Rgb mask) {
    return ((from & mask) * (256 - part) + (to & mask) * part) >> 8 & mask;
  };
  return blend(0xFF00FF) | blend(0x00FF00);
}

struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;

  constexpr int right() const { return x + w; }
  constexpr int bottom() const { return y + h; }
  constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
  constexpr bool contains(Point at) const {
    return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
  }
  constexpr Rect grown(int by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }

  bool operator==(const Rect&) const = default;
};

/// Pixels in memory. Drawing outside it does nothing.
class Canvas {
 public:
  Canvas() = default;
  Canvas(int width, int height, Rgb colour = kBlack);

  int width() const { return width_; }
  int height() const { return height_; }
  Rect bounds() const { return {0, 0, width_, height_}; }
  /// Row by row from the top. This is SDL_PIXELFORMAT_RGB888.
  std::span<const Rgb> pixels() const { return pixels_; }
  std::span<Rgb> pixels() { return pixels_; }

  bool contains(int x, int y) const { return x >= 0 && x < width_ && y >= 0 && y < height_; }
  /// kClear outside the canvas.
  Rgb at(int x, int y) const { return contains(x, y) ? pixels_[y * width_ + x] : kClear; }

  void set(int x, int y, Rgb colour) {
    if (contains(x, y)) pixels_[y * width_ + x] = colour;
  }
  /// Moves a pixel `share` 256ths of the way to `colour`.
  void tint(int x, int y, Rgb colour, int share) {
    if (at(x, y) != kClear) set(x, y, mix(at(x, y), colour, share));
  }

  void fill(Rect area, Rgb colour);
  void tint(Rect area, Rgb colour, int share);
  /// The outermost pixels of `area`: `light` on the top and left, `dark` on the bottom and right.
  void bevel(Rect area, Rgb light, Rgb dark);
  void line(Point from, Point to, Rgb colour);
  void ellipse(Point centre, int radius_x, int radius_y, Rgb colour);
  void polygon(std::span<const Point> corners, Rgb colour);
  /// Copies `source`, but for its kClear pixels, with each pixel `scale` times as wide and high.
  void paste(const Canvas& source, Point corner, int scale = 1);

  /// The `columns` in the middle.
  Canvas middle(int columns) const;

  bool operator==(const Canvas&) const = default;

 private:
  Rect clipped(Rect area) const;

  int width_ = 0;
  int height_ = 0;
  std::vector<Rgb> pixels_;
};

}  // namespace yokotame
