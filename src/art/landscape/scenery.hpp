#pragma once

#include <algorithm>

#include "art/picture/brush.hpp"
#include "art/picture/picture.hpp"

/// The landscapes, and the things that they are built from. Each paints its still layers once and
/// adds what moves on every frame. The well hides the middle, so the landmarks stand to each side.
/// Unless it says otherwise a ramp runs from dark to light, and the light comes from the left.
namespace yokotame::scenery {

Canvas fuji(int frame);
Canvas windmills(int frame);
Canvas lagoon(int frame);
Canvas pyramids(int frame);
Canvas waterfall(int frame);
Canvas savanna(int frame);
Canvas lighthouse(int frame);
Canvas aurora(int frame);
Canvas moon(int frame);
Canvas harbour(int frame);

/// The picture's rows from `top` to just above `bottom`.
constexpr Rect rows(int top, int bottom = kPictureHeight) {
  return {0, top, kPictureWidth, bottom - top};
}

/// A picture with nothing on it.
inline Canvas layer() {
  return {kPictureWidth, kPictureHeight, kClear};
}

/// The point at `angle`, clockwise from the right.
inline Point around(Point centre, double radius, double angle) {
  return {centre.x + whole(radius * std::cos(angle) + 0.5),
          centre.y + whole(radius * std::sin(angle) + 0.5)};
}

// Air.

/// A picture of sky, with the ramp from the top down to `horizon`.
Canvas sky(int horizon, const Ramp& ramp);
/// A heaped cloud with a flat base.
void cumulus(Canvas& canvas, Rect area, const Ramp& ramp, int seed);
/// A long, thin cloud. The ramp runs from its top to its underside.
void wisp(Canvas& canvas, Rect area, const Ramp& ramp, int seed);
/// Pastes a layer that has moved right, and come round again.
void drift(Canvas& canvas, const Canvas& clouds, int by);
void stars(Canvas& canvas, Rect area, int count, int frame);
/// A few birds that cross the picture.
void flock(Canvas& canvas, int y, int frame, Rgb colour);

// Land.

struct Peak {
  Point top;
  int base = 0;       ///< The y of its foot.
  int reach = 0;      ///< Half its width there.
  double flare = 1;   ///< 1 is a cone; more is a volcano's curve.
  int crater = 0;     ///< Half the width of a flat top.
  int snow_line = 0;  ///< Rows from the top.
  double crags = 1;   ///< How rough its outline is.
};

/// Its foot fades into `haze`.
void mountain(Canvas& canvas, const Peak& peak, const Ramp& rock, const Ramp& snow, Rgb haze);

struct Ridge {
  int y = 0;
  int height = 0;  ///< From trough to crest.
  int span = 1;    ///< From crest to crest, roughly.
  int depth = 1;   ///< Rows over which the ramp runs, from the crest down.
  int seed = 0;

  int crest(int x) const { return y - whole(height * rough_noise(1.0 * x / span, 0, seed)); }
};

/// Fills from the crest down to `bottom`.
void ridge(Canvas& canvas, const Ridge& line, const Ramp& ramp, int bottom = kPictureHeight);
/// A polygon of cracked stone, with rough edges.
void crag(Canvas& canvas, std::initializer_list<Point> corners, const Ramp& ramp, int seed);

// Plants.

/// A mass of leaves.
void foliage(Canvas& canvas, Point centre, Point radii, const Ramp& ramp, int seed);
void conifer(Canvas& canvas, Point foot, int height, const Ramp& ramp);
void palm(Canvas& canvas, Point foot, Point crown, int reach, const Ramp& leaves, const Ramp& bark,
          double sway = 0);
/// A limb through `joints` that tapers from `width`.
void bough(Canvas& canvas, std::initializer_list<Point> joints, double width, Rgb colour);
/// Blades that stand in `area`.
void grass(Canvas& canvas, Rect area, int count, int height, const Ramp& ramp);
/// Petals, leaves or snow, blown `wind` pixels a frame.
void flurry(Canvas& canvas, int count, int frame, double wind, const Ramp& ramp);

// Water.

/// Mirrors what is above `area` in it, `share` 256ths of the way to the ramp, which runs down.
void reflect(Canvas& canvas, Rect area, int frame, const Ramp& water, int share);
/// Dashes of light that come and go.
void glitter(Canvas& canvas, Rect area, int count, int frame, Rgb colour);

}  // namespace yokotame::scenery
