#include "art/sound/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "art/sound/tune.hpp"
#include "formats/settings.hpp"
#include "game/sega/rules.hpp"

namespace yokotame {
namespace {

constexpr Patch kTick = {.gain = 0.06F, .fade = 90, .ratio = 2, .brightness = 0.2F};
constexpr Patch kChirp = {.gain = 0.09F, .fade = 35, .ratio = 2, .brightness = 0.25F, .bend = 9};
constexpr Patch kThud = {.gain = 0.22F, .fade = 38, .bend = -12, .noise = 0.1F};
constexpr Patch kClack = {
    .gain = 0.15F, .fade = 55, .ratio = 3.7F, .brightness = 0.5F, .dulling = 60};
constexpr Patch kBell = {.gain = 0.13F, .fade = 7, .ratio = 3.5F, .brightness = 0.2F, .dulling = 8};
constexpr Patch kBrass = {.gain = 0.13F, .fade = 3, .ratio = 1, .brightness = 0.5F, .dulling = 2};
constexpr Patch kCrash = {.gain = 0.24F, .fade = 11, .bend = -4, .noise = 0.35F};
constexpr Patch kSquare = {.gain = 0.13F, .fade = 7, .ratio = 2, .brightness = 0.28F};

/// Notes `gap` seconds apart. The last rings on.
void play_run(Synth& synth, const Patch& patch, std::initializer_list<int> pitches, float gap,
              float delay = 0) {
  std::size_t left = pitches.size();
  for (const int pitch : pitches) {
    synth.play({patch, pitch, --left == 0 ? 0.6F : 1.4F * gap, delay});
    delay += gap;
  }
}

}  // namespace

void Mixer::play(Cue cue) {
  switch (cue) {
    case Cue::shift:
      return synth_.play({kTick, 81, 0.03F});
    case Cue::turn:
      return synth_.play({kChirp, 76, 0.07F});
    case Cue::land:
      return synth_.play({kThud, 52, 0.09F});
    case Cue::lock:
      return synth_.play({kClack, 57, 0.08F});
    case Cue::clear:
      return play_run(synth_, kBell, {81, 84, 88, 93}, 0.05F);
    case Cue::tetris:
      play_run(synth_, kBrass, {69, 72, 76, 81, 76, 81}, 0.07F);
      return play_run(synth_, kBell, {88, 93, 96, 100}, 0.05F, 0.35F);
    case Cue::all_clear:
      play_run(synth_, kBrass, {67, 72, 76, 79, 76, 79, 84}, 0.1F);
      return play_run(synth_, kBell, {84, 88, 91, 96, 91, 96, 100, 103}, 0.06F, 0.5F);
    case Cue::collapse:
      return synth_.play({kCrash, 43, 0.35F});
    case Cue::level_up:
      return play_run(synth_, kSquare, {76, 79, 83, 88}, 0.06F, 0.45F);
    case Cue::game_over:
      synth_.play({kCrash, 38, 0.5F});
      play_run(synth_, kBrass, {76, 74, 72, 71, 68, 69}, 0.22F, 0.3F);
      return play_run(synth_, kBrass, {53, 52, 45}, 0.55F, 0.3F);
    case Cue::coin:
      return play_run(synth_, kBell, {86, 93, 98}, 0.06F);
    case Cue::start:
      return play_run(synth_, kBrass, {57, 64, 69, 76}, 0.08F);
    case Cue::letter:
      return synth_.play({kSquare, 84, 0.08F});
  }
}

void add_cues(std::set<Cue>& cues, const sega::Events& events) {
  // Only taps tick, so that the hands sound different.
  if (events.shifted && !events.repeated) cues.insert(Cue::shift);
  if (events.turned) cues.insert(Cue::turn);
  if (events.landed) cues.insert(Cue::land);
  if (events.locked) cues.insert(Cue::lock);
  if (events.all_clear) {
    cues.insert(Cue::all_clear);
  } else if (events.lines > 0) {
    cues.insert(events.lines == 4 ? Cue::tetris : Cue::clear);
  }
  if (events.rows_vanished) cues.insert(Cue::collapse);
  if (events.level_up) cues.insert(Cue::level_up);
  if (events.topped_out) cues.insert(Cue::game_over);
}

void Mixer::set_volume(int volume) {
  const float share = static_cast<float>(volume) / kMaxVolume;
  gain_ = share * share;  // Nearer to how loudness is heard.
}

void Mixer::render(std::span<float> samples) {
  std::ranges::fill(samples, 0.0F);
  for (std::span<float> rest = samples; !rest.empty();) {
    if (level_ && until_step_ == 0) {
      const int beats_a_minute = 126 + 2 * std::min(*level_, sega::kTopSpeedLevel);
      const float seconds = 15.0F / static_cast<float>(beats_a_minute);
      play_tune_step(synth_, step_, seconds);
      step_ = (step_ + 1) % kTuneSteps;
      until_step_ = static_cast<std::size_t>(seconds * kSampleRate);
    }
    const std::size_t count = level_ ? std::min(rest.size(), until_step_) : rest.size();
    synth_.render(rest.first(count));
    if (level_) until_step_ -= count;
    rest = rest.subspan(count);
  }
  // Loud states bend rather than clip.
  for (float& sample : samples)
    sample = gain_ * 1.5F * sample / std::sqrt(1 + 2.25F * sample * sample);
}

}  // namespace yokotame
