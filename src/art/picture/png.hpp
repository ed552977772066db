#pragma once

#include <filesystem>
#include <string>

#include "art/picture/canvas.hpp"

namespace yokotame {

/// The bytes of `canvas`, with each pixel `scale` times as wide and high.
std::string encode_png(const Canvas& canvas, int scale);
/// Throws FileError.
void save_png(const std::filesystem::path& path, const Canvas& canvas, int scale = 1);

}  // namespace yokotame
