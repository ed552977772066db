#include <doctest/doctest.h>

#include "app/harness.hpp"
#include "sim/batch.hpp"

namespace yokotame::test {
namespace {

Skill skill_on_show(Harness& window) {
  return window.session().timeline.player(0).skill(Ruleset::sega);
}

TEST_CASE("a key goes round the skills, the plate names each, and the game goes on") {
  Harness window;
  window.run(100);
  CHECK(skill_on_show(window) == kMaster);
  for (const Skill& skill : {kFlawless, kBeginner, kRegular}) {
    window.tap(SDLK_m, KMOD_LSHIFT);
    CHECK(skill_on_show(window) == skill);
  }
  CHECK(window.view().wells().front().skill == "regular");
  CHECK(window.state().frames >= 100);
  window.choose({"Game", "Skill", "Master"});
  window.tap(SDLK_m);
  CHECK(skill_on_show(window) == kFlawless);
}

TEST_CASE("each misplaced piece is called out, some slips are saved, and rewinding repeats it") {
  Launch launch = quick_launch(6);
  launch.players[0].hand.skill = Skill{.reaction = 15, .jitter = 3, .slips = 1500};
  const Batch batch = {.setup = launch.setup, .hand = launch.players[0].hand, .pieces = 50};
  const GameResult expected = play_batch(batch, launch.players[0].agent).front();

  Harness window(launch);
  std::map<Effects::Mishap, int> counts;
  while (window.state().frames < expected.frames) {
    window.run();
    if (window.state().lock_frame == window.state().frames)
      ++counts[window.session().timeline.now(0).effects.handling.mishap];
  }
  CHECK(counts[Effects::Mishap::saved] > 0);
  CHECK(counts[Effects::Mishap::misdrop] > 0);
  CHECK(counts[Effects::Mishap::misdrop] == expected.tally.misplaced);

  const Effects::Handling last = window.session().timeline.now(0).effects.handling;
  window.session().playback.seek(expected.frames / 2);
  window.session().playback.seek(expected.frames);
  CHECK(window.session().timeline.now(0).effects.handling == last);
}

}  // namespace
}  // namespace yokotame::test
