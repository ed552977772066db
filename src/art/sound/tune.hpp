#pragma once

#include "art/sound/synth.hpp"

namespace yokotame {

/// The tune repeats after this many sixteenth notes.
inline constexpr int kTuneSteps = 32 * 16;

/// Starts the notes of one sixteenth, which lasts `seconds`.
void play_tune_step(Synth& synth, int step, float seconds);

}  // namespace yokotame
