#pragma once

#include "art/clips/movie_renderer.hpp"
#include "art/sound/mixer.hpp"

namespace yokotame {

/// What the window would play during a movie, a frame at a time.
class Soundtrack {
 public:
  static constexpr int kFrameSamples = kSampleRate / sega::kFramesPerSecond;
  static_assert(kSampleRate % sega::kFramesPerSecond == 0, "or it would drift from the picture");

  Soundtrack(const MovieRenderer& renderer, std::int64_t first_frame, bool music);

  /// The samples for as long as the next frame is shown. Its effects begin on the first of them.
  std::span<const float> next_frame();

 private:
  const MovieRenderer& renderer_;
  std::int64_t frame_;
  bool music_;
  Mixer mixer_;
  std::array<float, kFrameSamples> samples_{};
};

}  // namespace yokotame
