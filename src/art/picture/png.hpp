#pragma once

#include <filesystem>

#include "art/picture/canvas.hpp"

namespace yokotame {

/// Writes `canvas` with each pixel `scale` times as wide and high. Throws FileError.
void save_png(const std::filesystem::path& path, const Canvas& canvas, int scale = 1);

}  // namespace yokotame
