#include "art/picture/enlarge.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>
#include <utility>

namespace yokotame {

Enlarger::Enlarger(Point from, Point to)
    : from_(from), to_(to), columns_(samples(from.x, to.x)), rows_(samples(from.y, to.y)) {}

std::vector<Enlarger::Sample> Enlarger::samples(int from, int to) {
  assert(from > 0 && to >= from);
  std::vector<Sample> all(to);
  for (int i = 0; i < to; ++i) {
    const int first = i * from / to;
    const int past_edge = (i + 1) * from - (first + 1) * to;
    all[i] = {first, std::max(past_edge, 0) * 256 / from};
  }
  return all;
}

// These loops run for every pixel of the screen. Plain pointers keep them quick in debug builds
// too.

void Enlarger::enlarge_row(const Canvas& canvas, int y, std::vector<Rgb>& row) const {
  const Rgb* source = canvas.pixels().data() + y * from_.x;
  const Sample* column = columns_.data();
  for (Rgb *out = row.data(), *end = out + to_.x; out != end; ++out, ++column) {
    const Rgb* pixel = source + column->first;
    *out = column->share == 0 || pixel[0] == pixel[1] ? pixel[0]
                                                      : mix(pixel[0], pixel[1], column->share);
  }
}

void Enlarger::update(const Canvas& before, const Canvas& now, std::span<Rgb> out,
                      int pitch) const {
  assert(now.width() == from_.x && now.height() == from_.y);
  const auto changed = [&](int y) {
    return before.pixels().empty() ||
           std::memcmp(&before.pixels()[y * from_.x], &now.pixels()[y * from_.x],
                       from_.x * sizeof(Rgb)) != 0;
  };
  // An even and an odd row of the source, enlarged.
  std::array<std::vector<Rgb>, 2> wide = {std::vector<Rgb>(to_.x), std::vector<Rgb>(to_.x)};
  std::array<int, 2> held = {-1, -1};
  const auto wide_row = [&](int y) {
    if (std::exchange(held[y % 2], y) != y) enlarge_row(now, y, wide[y % 2]);
    return wide[y % 2].data();
  };
  for (int y = 0; y < to_.y; ++y) {
    const auto [first, share] = rows_[y];
    if (!changed(first) && (share == 0 || !changed(first + 1))) continue;
    Rgb* target = &out[static_cast<std::size_t>(y) * pitch];
    const Rgb* upper = wide_row(first);
    std::copy_n(upper, to_.x, target);
    if (share == 0) continue;
    const Rgb* lower = wide_row(first + 1);
    for (int x = 0, width = to_.x; x < width; ++x) {
      if (upper[x] != lower[x]) target[x] = mix(upper[x], lower[x], share);
    }
  }
}

}  // namespace yokotame
