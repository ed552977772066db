#pragma once

#include <cmath>
#include <vector>

#include "art/sound/mixer.hpp"

namespace yokotame::test {

inline std::vector<float> listen(Mixer& mixer, double seconds) {
  std::vector<float> samples(static_cast<std::size_t>(seconds * kSampleRate));
  mixer.render(samples);
  return samples;
}

inline float peak_of(const std::vector<float>& samples) {
  return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

}  // namespace yokotame::test
