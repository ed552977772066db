#include <doctest/doctest.h>

#include <cmath>
#include <set>

#include "support/listening.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("a note has its pitch and its length") {
  Synth synth;
  synth.play({.patch = {}, .pitch = 69, .seconds = 1});
  std::vector<float> samples(kSampleRate);
  synth.render(samples);
  int cycles = 0;
  for (std::size_t i = 1; i < samples.size(); ++i)
    cycles += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
  CHECK(cycles == doctest::Approx(440).epsilon(0.003));
  CHECK(synth.silent());
}

TEST_CASE("each effect is heard, is its own, and ends") {
  std::set<float> peaks;
  for (int cue = 0; cue <= static_cast<int>(Cue::letter); ++cue) {
    Mixer mixer;
    mixer.play(static_cast<Cue>(cue));
    const float peak = peak_of(listen(mixer, 2.2));
    CHECK((peak > 0.03F && peak < 1));
    CHECK(mixer.silent());
    peaks.insert(peak);
  }
  CHECK(peaks.size() == static_cast<int>(Cue::letter) + 1);
}

TEST_CASE("what several wells do at once is heard once") {
  std::set<Cue> cues;
  add_cues(cues, {.turned = true, .shifted = true});
  add_cues(cues, {.shifted = true, .locked = true, .lines = 4});
  CHECK(cues == std::set{Cue::shift, Cue::turn, Cue::lock, Cue::tetris});
}

TEST_CASE("the tune plays while it is asked for, at the volume that is set") {
  Mixer loud;
  loud.set_tune(0);
  Mixer quiet = loud;
  quiet.set_volume(50);
  const float peak = peak_of(listen(loud, 1));
  CHECK(peak > 0.2F);
  CHECK(peak_of(listen(quiet, 1)) == doctest::Approx(peak / 4));
  loud.set_tune(std::nullopt);
  listen(loud, 2);
  CHECK(peak_of(listen(loud, 0.2)) == 0);
}

}  // namespace
}  // namespace yokotame::test
