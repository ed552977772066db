#include "art/sound/synth.hpp"

#include <algorithm>
#include <cmath>

namespace yokotame {
namespace {

// Ramps at each end of a note keep it from clicking.
constexpr float kAttackSamples = 60;
constexpr float kReleaseSamples = 500;

/// Two parabolas that pass for a sine wave. `turns` must be above -16.
float rough_sine(float turns) {
  turns += 16;
  const float x = 2 * (turns - static_cast<float>(static_cast<int>(turns))) - 1;
  const float y = 4 * x * (std::abs(x) - 1);
  return y * (0.775F + 0.225F * std::abs(y));
}

int to_samples(float seconds) {
  return static_cast<int>(seconds * kSampleRate);
}

}  // namespace

void Synth::play(const Note& note) {
  const std::span voices(voices_);
  const auto voice = std::ranges::find(voices, 0, &Voice::left);
  if (voice == voices.end()) return;
  const float hertz = 440 * std::exp2(static_cast<float>(note.pitch - 69) / 12);
  *voice = {note.patch, to_samples(note.delay), 0, to_samples(note.seconds), hertz / kSampleRate};
}

void Synth::render(std::span<float> samples) {
  for (Voice& voice : voices_) {
    if (voice.left == 0) continue;
    const int skipped = std::min(voice.wait, static_cast<int>(samples.size()));
    voice.wait -= skipped;
    render(voice, samples.subspan(skipped));
  }
}

void Synth::render(Voice& voice, std::span<float> samples) {
  Patch& patch = voice.patch;
  const float fading = std::exp(-patch.fade / kSampleRate);
  const float dulling = std::exp(-patch.dulling / kSampleRate);
  const float bending = std::exp2(patch.bend / kSampleRate);
  for (float& sample : samples.first(std::min<std::size_t>(samples.size(), voice.left))) {
    hiss_ = hiss_ * 1'664'525 + 1'013'904'223;
    const float hiss = static_cast<float>(hiss_ >> 16) / 32'768 - 1;
    const float tone = rough_sine(voice.carrier + patch.brightness * rough_sine(voice.modulator));
    const float edge = std::min({1.0F, static_cast<float>(voice.age++) / kAttackSamples,
                                 static_cast<float>(voice.left--) / kReleaseSamples});
    sample += (tone + (hiss - tone) * patch.noise) * patch.gain * edge;

    voice.carrier += voice.step;
    voice.modulator += voice.step * patch.ratio;
    voice.carrier -= static_cast<float>(static_cast<int>(voice.carrier));
    voice.modulator -= static_cast<float>(static_cast<int>(voice.modulator));
    voice.step *= bending;
    patch.gain *= fading;
    patch.brightness *= dulling;
  }
}

bool Synth::silent() const {
  return std::ranges::all_of(voices_, [](const Voice& voice) { return voice.left == 0; });
}

}  // namespace yokotame
