#include <doctest/doctest.h>

#include "app/harness.hpp"
#include "app/screens/seer_view.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("the seer's key starts it under any rules, and then hands back to the usual agent") {
  Harness harness;
  CHECK(!app::seer_view(harness.session(), 0));
  harness.command("switch-rules");
  harness.tap(SDLK_s);
  CHECK(harness.session().timeline.setup().rules == Ruleset::sega);
  CHECK(app::seer_view(harness.session(), 0).has_value());
  harness.tap(SDLK_s);
  CHECK(harness.session().timeline.player(0).agent.kind == AgentKind::score);
}

TEST_CASE("the window shows the seeds dwindle, and counts down to an all clear that comes") {
  Harness harness({{.seed = 11, .level = 15}, {{.agent = {AgentKind::seer, 3'000}}}});
  const auto view = [&] { return app::seer_view(harness.session(), 0).value(); };
  harness.run(2);
  CHECK(view().candidates > 30'000);
  CHECK(view().foreseen.empty());
  const Canvas unsure = harness.picture();

  REQUIRE(harness.run_until([&] { return view().seed.has_value(); }));
  CHECK(view().just_knew);
  REQUIRE(harness.run_until([&] { return view().countdown > 0; }));
  const SeerView sure = view();
  CHECK(sure.seed == 11);

  CHECK(harness.picture().at(215, 46) != unsure.at(215, 46));

  const std::int64_t pieces = harness.state().pieces;
  REQUIRE(harness.run_until([&] { return harness.state().pieces == pieces + sure.pieces_shown; }));
  CHECK(harness.state().next == sure.foreseen.front());
  REQUIRE(harness.run_until([&] { return harness.session().timeline.now(0).events.all_clear; }));
  CHECK(harness.state().pieces == pieces + sure.countdown);
  CHECK(harness.session().timeline.now(0).events.lines == sure.last_clear);
}

TEST_CASE("each power-on route plays from its menu entry, on one well even after a match") {
  Harness harness;
  for (const app::PowerOnRoute& route : app::kPowerOnRoutes) {
    harness.command("wells-2");
    harness.session().playback.set_paused(true);
    harness.choose({"Game", "Watch a route", route.label.english});
    const Timeline& timeline = harness.session().timeline;
    CHECK(timeline.wells() == 1);
    CHECK(timeline.driver(0) == Driver::movie);
    CHECK(!harness.session().playback.paused());
    CHECK(timeline.track(0).movie(timeline.length()) == route.movie());
  }
}

}  // namespace
}  // namespace yokotame::test
