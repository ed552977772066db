#include <doctest/doctest.h>

#include "app/harness.hpp"
#include "support/listening.hpp"

namespace yokotame::test {

TEST_CASE("with a sound card the window plays the tune, until it is muted") {
  Harness window(quick_launch(), {.audio_driver = "dummy"});
  REQUIRE(window.app().speaker.present());
  const auto heard = [&] {
    float peak = 0;
    window.app().speaker.use([&](Mixer& mixer) { peak = peak_of(listen(mixer, 0.3)); });
    return peak;
  };
  window.run();
  CHECK(heard() > 0.02F);
  window.tap(SDLK_0);
  CHECK(heard() == 0);
}

}  // namespace yokotame::test
