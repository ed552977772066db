#pragma once

#include "art/picture/canvas.hpp"

namespace yokotame {

/// The game's name, hanging from `top`, `age` frames after it began to come in.
void draw_logo(Canvas& canvas, Point top, int age);

/// The program's icon, with kClear corners.
Canvas draw_icon();

}  // namespace yokotame
