#pragma once

#include <memory>
#include <string>

#include "art/picture/canvas.hpp"

struct GifFileType;

namespace yokotame {

/// Makes a looping GIF. Each picture stores only what has changed, with colours of its own. If it
/// needs more than 255, the nearest stand in until the next picture puts them right.
class GifEncoder {
 public:
  /// Each pixel becomes `scale` times as wide and high.
  GifEncoder(int width, int height, int scale);
  GifEncoder(const GifEncoder&) = delete;
  GifEncoder& operator=(const GifEncoder&) = delete;

  /// Shows `picture` for some hundredths of a second.
  void add(const Canvas& picture, int hundredths);
  std::size_t size() const { return bytes_.size(); }
  /// The bytes of the file.
  std::string finish() &&;

 private:
  struct Closer {
    void operator()(GifFileType* file) const;
  };

  Canvas shown_;
  int scale_;
  std::string bytes_;
  std::unique_ptr<GifFileType, Closer> file_;  // It writes to `bytes_`.
};

}  // namespace yokotame
