#include "platform/ffmpeg.hpp"

#include <utility>

namespace yokotame {

// NOLINTNEXTLINE(performance-unnecessary-value-param): other systems change the arguments.
Ffmpeg::Ffmpeg(std::vector<std::string> /*arguments*/, std::string name) : name_(std::move(name)) {
  fail("WebAssembly cannot run ffmpeg");
}

// No Ffmpeg is ever made.
Ffmpeg::~Ffmpeg() = default;
void Ffmpeg::write(std::span<const std::byte> /*bytes*/) {}
void Ffmpeg::finish() {}

}  // namespace yokotame
