#include "art/sound/tune.hpp"

#include <string_view>

namespace yokotame {
namespace {

/// A chord, and the melody in eighths of three characters: a note, "-" to hold it, or "." to rest.
/// A capital letter is sharp.
struct Bar {
  std::string_view chord;
  std::string_view melody;
};

// "Sideways", in A minor: the theme twice, a chorus, and a quiet bridge.
// clang-format off
constexpr std::array<Bar, kTuneSteps / 16> kBars = {{
    {"am", "e5 -  a5 -  b5 c6 -  b5"}, {"f",  "a5 -  -  e5 f5 -  a5 - "},
    {"c",  "g5 -  -  e5 c5 -  e5 g5"}, {"g",  "d5 -  -  -  .  g4 b4 d5"},
    {"am", "e5 -  a5 -  b5 c6 -  e6"}, {"f",  "d6 -  c6 -  a5 -  f5 a5"},
    {"g",  "b5 -  -  g5 d6 -  b5 - "}, {"e",  "G5 -  -  -  e5 -  .  . "},

    {"am", "e5 -  a5 -  b5 c6 -  b5"}, {"f",  "a5 -  -  e5 f5 -  a5 c6"},
    {"c",  "e6 -  -  c6 g5 -  e5 g5"}, {"g",  "b5 -  -  -  .  d5 g5 b5"},
    {"f",  "c6 -  a5 -  f5 a5 -  c6"}, {"g",  "d6 -  b5 -  g5 -  a5 b5"},
    {"am", "a5 -  -  -  -  -  .  . "}, {"am", ".  a4 c5 d5 e5 -  g5 - "},

    {"f",  "a5 -  -  c6 -  -  a5 - "}, {"g",  "b5 -  -  d6 -  -  b5 - "},
    {"em", "g5 -  b5 -  e6 -  d6 b5"}, {"am", "c6 -  b5 a5 -  -  e5 - "},
    {"dm", "f5 -  -  a5 -  -  d6 - "}, {"g",  "d6 c6 b5 -  g5 -  a5 b5"},
    {"c",  "c6 -  -  g5 e6 -  d6 c6"}, {"e",  "b5 -  -  -  G5 -  e5 - "},

    {"dm", "f5 -  -  -  e5 -  d5 - "}, {"am", "e5 -  -  -  -  -  c5 - "},
    {"dm", "d5 -  -  -  f5 -  a5 - "}, {"am", "e5 -  -  -  -  -  .  . "},
    {"f",  "c5 -  -  -  f5 -  a5 - "}, {"g",  "b5 -  -  -  g5 -  d5 - "},
    {"e",  "e5 -  -  G5 -  -  b5 - "}, {"e",  "d6 -  b5 -  G5 -  .  . "},
}};
// clang-format on
constexpr int kBridgeBar = 24;

constexpr Patch kLead = {
    .gain = 0.12F, .fade = 1.6F, .ratio = 1, .brightness = 0.34F, .dulling = 2};
constexpr Patch kFlute = {.gain = 0.12F, .fade = 0.9F, .ratio = 2, .brightness = 0.09F};
constexpr Patch kBass = {.gain = 0.17F, .fade = 5, .ratio = 1, .brightness = 0.55F, .dulling = 9};
constexpr Patch kHarp = {.gain = 0.045F, .fade = 9, .ratio = 3, .brightness = 0.2F, .dulling = 12};
constexpr Patch kKick = {.gain = 0.26F, .fade = 20, .bend = -16};
constexpr Patch kSnare = {.gain = 0.14F, .fade = 24, .bend = -4, .noise = 0.7F};
constexpr Patch kHat = {.gain = 0.025F, .fade = 70, .noise = 1};

/// Semitones above C.
constexpr int semitone(char letter) {
  return static_cast<int>(std::string_view("cCdDefFgGaAb").find(letter));
}

void play_melody(Synth& synth, std::string_view rest_of_bar, Patch patch, float eighth) {
  if (rest_of_bar[0] == '-' || rest_of_bar[0] == '.') return;
  float seconds = eighth;
  for (std::size_t i = 3; i < rest_of_bar.size() && rest_of_bar[i] == '-'; i += 3)
    seconds += eighth;
  // It sounds an octave lower than it is written.
  const int pitch = semitone(rest_of_bar[0]) + 12 * (rest_of_bar[1] - '0');
  synth.play({patch, pitch, seconds});
  patch.gain *= 0.25F;
  synth.play({patch, pitch + 12, seconds, 1.5F * eighth});  // An echo.
}

void play_drums(Synth& synth, std::string_view pattern, int beat) {
  if (pattern[beat] == 'k') synth.play({kKick, 50, 0.14F});
  if (pattern[beat] == 's') synth.play({kSnare, 55, 0.16F});
  if (pattern[beat] == 'h') synth.play({kHat, 60, 0.05F});
}

}  // namespace

void play_tune_step(Synth& synth, int step, float seconds) {
  const int number = step / 16;
  const int beat = step % 16;
  const Bar& bar = kBars[number];
  const bool bridge = number >= kBridgeBar;
  const int root = 33 + (semitone(bar.chord[0]) + 3) % 12;
  const int third = bar.chord.ends_with('m') ? 3 : 4;

  const std::array<int, 8> harp = {0, 7, 12, 12 + third, 19, 12 + third, 12, 7};
  synth.play({kHarp, root + 24 + harp[beat % 8], 2 * seconds});
  if (beat % 2 == 0) {
    constexpr std::array<int, 8> kBassLine = {0, 12, 0, 12, 0, 12, 7, 12};
    if (!bridge || beat % 6 == 0) synth.play({kBass, root + kBassLine[beat / 2], 1.8F * seconds});
    play_melody(synth, bar.melody.substr(beat / 2 * 3), bridge ? kFlute : kLead, 2 * seconds);
  }
  const std::string_view groove = bridge ? "k...h...h.k.h..." : "k.h.s.h.k.khs.hh";
  play_drums(synth, number % 8 == 7 ? "k.h.s.hsk.s.ssss" : groove, beat);
}

}  // namespace yokotame
