#include "platform/ffmpeg.hpp"

#include <utility>

namespace yokotame {

Ffmpeg::Ffmpeg(std::vector<std::string> /*arguments*/, std::string name) : name_(std::move(name)) {
  fail("WebAssembly cannot run ffmpeg");
}

// No Ffmpeg is ever made.
Ffmpeg::~Ffmpeg() = default;
void Ffmpeg::write(std::span<const std::byte> /*bytes*/) {}
void Ffmpeg::finish() {}

}  // namespace yokotame
