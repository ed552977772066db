#pragma once

#include <span>
#include <vector>

#include "art/picture/canvas.hpp"

namespace yokotame {

/// Enlarges canvases by any factor with sharp pixels of even size: only a screen pixel that lies
/// across the edge between two is a mixture, in proportion to what it covers.
class Enlarger {
 public:
  /// `to` is no smaller than `from`.
  Enlarger(Point from, Point to);

  Point from() const { return from_; }
  Point to() const { return to_; }

  /// Writes the rows of `out` that differ between the enlargements of `before` and `now`, or all of
  /// them if `before` is empty. Its rows begin `pitch` pixels apart.
  void update(const Canvas& before, const Canvas& now, std::span<Rgb> out, int pitch) const;

 private:
  /// A screen pixel is the source's `first`, mixed with `share` 256ths of the next.
  struct Sample {
    int first = 0;
    int share = 0;
  };

  static std::vector<Sample> samples(int from, int to);
  void enlarge_row(const Canvas& canvas, int y, std::vector<Rgb>& row) const;

  Point from_;
  Point to_;
  std::vector<Sample> columns_;
  std::vector<Sample> rows_;
};

}  // namespace yokotame
