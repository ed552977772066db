#pragma once

#include <optional>
#include <set>

#include "art/sound/synth.hpp"
#include "yokotame/sega.hpp"

namespace yokotame {

/// A sound effect.
// clang-format off
enum class Cue : std::uint8_t {
  shift, turn, land, lock, clear, tetris, all_clear, collapse, level_up, game_over,
  coin, start, letter,
};
// clang-format on

/// Adds the cues for one frame of a game. Wells that move as one then sound no louder than one.
void add_cues(std::set<Cue>& cues, const sega::Events& events);

/// The effects and the tune, as samples. It needs no sound card.
class Mixer {
 public:
  void play(Cue cue);

  /// Runs the tune at a pace that suits `level`, or holds it where it is.
  void set_tune(std::optional<int> level) { level_ = level; }
  /// 0 to 100.
  void set_volume(int volume);

  /// Writes the next samples: one channel, at kSampleRate, from -1 to 1.
  void render(std::span<float> samples);
  /// Whether render() would write only zeros from now on.
  bool silent() const { return !level_ && synth_.silent(); }

 private:
  Synth synth_;
  std::optional<int> level_;
  float gain_ = 1;
  int step_ = 0;
  std::size_t until_step_ = 0;
};

}  // namespace yokotame
