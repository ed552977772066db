#pragma once

#include "app/picture/canvas.hpp"

namespace yokotame::app {

/// The game's name, hanging from `top`, `age` frames after it began to come in.
void draw_logo(Canvas& canvas, Point top, int age);

/// The program's icon, with kClear corners.
Canvas draw_icon();

}  // namespace yokotame::app
