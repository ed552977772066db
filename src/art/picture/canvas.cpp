#include "art/picture/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace yokotame {

Canvas::Canvas(int width, int height, Rgb colour)
    : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, colour) {}

Rect Canvas::clipped(Rect area) const {
  const int left = std::clamp(area.x, 0, width_);
  const int top = std::clamp(area.y, 0, height_);
  return {left, top, std::clamp(area.right(), left, width_) - left,
          std::clamp(area.bottom(), top, height_) - top};
}

void Canvas::fill(Rect area, Rgb colour) {
  area = clipped(area);
  for (int y = area.y; y < area.bottom(); ++y) {
    std::fill_n(pixels_.begin() + y * width_ + area.x, area.w, colour);
  }
}

void Canvas::tint(Rect area, Rgb colour, int share) {
  area = clipped(area);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (Rgb& pixel : pixels().subspan(y * width_ + area.x, area.w)) {
      pixel = pixel == kClear ? kClear : mix(pixel, colour, share);
    }
  }
}

void Canvas::bevel(Rect area, Rgb light, Rgb dark) {
  fill({area.x, area.bottom() - 1, area.w, 1}, dark);
  fill({area.right() - 1, area.y, 1, area.h}, dark);
  fill({area.x, area.y, area.w - 1, 1}, light);
  fill({area.x, area.y, 1, area.h - 1}, light);
}

void Canvas::line(Point from, Point to, Rgb colour) {
  const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
  for (int step = 0; step <= steps; ++step) {
    const double along = static_cast<double>(step) / steps;
    set(from.x + static_cast<int>(std::lround((to.x - from.x) * along)),
        from.y + static_cast<int>(std::lround((to.y - from.y) * along)), colour);
  }
}

void Canvas::ellipse(Point centre, int radius_x, int radius_y, Rgb colour) {
  for (int dy = -radius_y; dy <= radius_y; ++dy) {
    const double rise = dy / (radius_y + 0.5);
    const int reach = static_cast<int>((radius_x + 0.5) * std::sqrt(1 - rise * rise));
    fill({centre.x - reach, centre.y + dy, 2 * reach + 1, 1}, colour);
  }
}

void Canvas::polygon(std::span<const Point> corners, Rgb colour) {
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
  std::vector<int> crossings;
  for (int y = top.y; y < bottom.y; ++y) {
    crossings.clear();
    Point a = corners.back();
    for (const Point b : corners) {
      if ((a.y <= y) != (b.y <= y)) {
        const double along = (y + 0.5 - a.y) / (b.y - a.y);
        crossings.push_back(static_cast<int>(std::lround(a.x + (b.x - a.x) * along)));
      }
      a = b;
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
      fill({crossings[i], y, crossings[i + 1] - crossings[i], 1}, colour);
    }
  }
}

Canvas Canvas::middle(int columns) const {
  Canvas part(columns, height_);
  part.paste(*this, {(columns - width_) / 2, 0});
  return part;
}

void Canvas::paste(const Canvas& source, Point corner, int scale) {
  const Rect area = clipped({corner.x, corner.y, source.width_ * scale, source.height_ * scale});
  for (int y = area.y; y < area.bottom(); ++y) {
    const Rgb* from = source.pixels_.data() + (y - corner.y) / scale * source.width_;
    Rgb* to = pixels_.data() + y * width_;
    for (int x = area.x; x < area.right(); ++x) {
      const Rgb pixel = from[scale == 1 ? x - corner.x : (x - corner.x) / scale];
      if (pixel != kClear) to[x] = pixel;
    }
  }
}

}  // namespace yokotame
