#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace yokotame {

inline constexpr int kSampleRate = 44'100;

/// A two-operator FM voice with some noise, in the manner of the sound chips of the time.
struct Patch {
  float gain = 0.2F;
  float fade = 4;        ///< How fast it dies away, in e-folds a second.
  float ratio = 1;       ///< The modulator's frequency over the carrier's.
  float brightness = 0;  ///< The depth of modulation, in turns.
  float dulling = 0;     ///< How fast that falls, in e-folds a second.
  float bend = 0;        ///< Octaves a second.
  float noise = 0;       ///< The share of hiss, 0 to 1.
};

struct Note {
  Patch patch;
  int pitch = 69;  ///< As in MIDI: 69 is 440 Hz.
  float seconds = 0.1F;
  float delay = 0;  ///< Seconds before it starts.
};

/// Plays notes. It never allocates, so it can run on the audio thread.
class Synth {
 public:
  /// Drops the note if every voice is in use.
  void play(const Note& note);
  /// Adds its sound to `samples`.
  void render(std::span<float> samples);
  bool silent() const;

 private:
  struct Voice {
    Patch patch;
    int wait = 0;  // Samples, as are the next two.
    int age = 0;
    int left = 0;
    float step = 0;  // Turns a sample.
    float carrier = 0;
    float modulator = 0;
  };

  void render(Voice& voice, std::span<float> samples);

  std::array<Voice, 48> voices_{};
  std::uint32_t hiss_ = 1;
};

}  // namespace yokotame
