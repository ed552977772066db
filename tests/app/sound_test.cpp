#include <doctest/doctest.h>

#include <cmath>
#include <set>

#include "app/harness.hpp"

namespace yokotame::test {
namespace {

std::vector<float> listen(app::Mixer& mixer, double seconds) {
  std::vector<float> samples(static_cast<std::size_t>(seconds * app::kSampleRate));
  mixer.render(samples);
  return samples;
}

float peak_of(const std::vector<float>& samples) {
  return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

TEST_CASE("a note has its pitch and its length") {
  app::Synth synth;
  synth.play({.patch = {}, .pitch = 69, .seconds = 1});
  std::vector<float> samples(app::kSampleRate);
  synth.render(samples);
  int cycles = 0;
  for (std::size_t i = 1; i < samples.size(); ++i)
    cycles += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
  CHECK(cycles == doctest::Approx(440).epsilon(0.003));
  CHECK(synth.silent());
}

TEST_CASE("each effect is heard, is its own, and ends") {
  std::set<float> peaks;
  for (int cue = 0; cue <= static_cast<int>(app::Cue::letter); ++cue) {
    app::Mixer mixer;
    mixer.play(static_cast<app::Cue>(cue));
    const float peak = peak_of(listen(mixer, 2.2));
    CHECK((peak > 0.03F && peak < 1));
    CHECK(mixer.silent());
    peaks.insert(peak);
  }
  CHECK(peaks.size() == static_cast<int>(app::Cue::letter) + 1);
}

TEST_CASE("what several wells do at once is heard once") {
  std::set<app::Cue> cues;
  app::add_cues(cues, {.turned = true, .shifted = true});
  app::add_cues(cues, {.shifted = true, .locked = true, .lines = 4});
  CHECK(cues == std::set{app::Cue::shift, app::Cue::turn, app::Cue::lock, app::Cue::tetris});
}

TEST_CASE("the tune plays while it is asked for, at the volume that is set") {
  app::Mixer loud;
  loud.set_tune(0);
  app::Mixer quiet = loud;
  quiet.set_volume(50);
  const float peak = peak_of(listen(loud, 1));
  CHECK(peak > 0.2F);
  CHECK(peak_of(listen(quiet, 1)) == doctest::Approx(peak / 4));
  loud.set_tune(std::nullopt);
  listen(loud, 2);
  CHECK(peak_of(listen(loud, 0.2)) == 0);
}

TEST_CASE("with a sound card the window plays the tune, until it is muted") {
  Harness window(quick_launch(), {.audio_driver = "dummy"});
  REQUIRE(window.cabinet().speaker.present());
  const auto heard = [&] {
    float peak = 0;
    window.cabinet().speaker.use([&](app::Mixer& mixer) { peak = peak_of(listen(mixer, 0.3)); });
    return peak;
  };
  window.run();
  CHECK(heard() > 0.02F);
  window.tap(SDLK_0);
  CHECK(heard() == 0);
}

}  // namespace
}  // namespace yokotame::test
