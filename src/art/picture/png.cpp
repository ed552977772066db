#include "art/picture/png.hpp"

#include <stb_image_write.h>

#include <new>

#include "formats/text.hpp"

namespace yokotame {

std::string encode_png(const Canvas& canvas, int scale) {
  Canvas scaled(canvas.width() * scale, canvas.height() * scale);
  scaled.paste(canvas, {}, scale);
  std::string rgb;
  rgb.reserve(scaled.pixels().size() * 3);
  for (const Rgb pixel : scaled.pixels()) {
    for (const int shift : {16, 8, 0}) rgb.push_back(static_cast<char>(pixel >> shift));
  }

  std::string png;
  const auto append = [](void* out, void* bytes, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
  };
  if (stbi_write_png_to_func(append, &png, scaled.width(), scaled.height(), 3, rgb.data(), 0) ==
      0) {
    throw std::bad_alloc();
  }
  return png;
}

void save_png(const std::filesystem::path& path, const Canvas& canvas, int scale) {
  write_file(path, encode_png(canvas, scale));
}

}  // namespace yokotame
