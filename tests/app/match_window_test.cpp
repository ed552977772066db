#include "app/cabinet/power_on_route.hpp"
#include "app/harness.hpp"
#include "app/matches.hpp"
#include "app/picture/match.hpp"
#include "app/render/projector.hpp"

namespace yokotame::test::matches {
namespace {

app::Launch person_match(int wells) {
  app::Launch launch = match_launch(wells);
  launch.seats.front().person = true;
  return launch;
}

bool same_within(const app::Canvas& one, const app::Canvas& other, app::Rect area) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (one.at(x, y) != other.at(x, y)) return false;
    }
  }
  return true;
}

}  // namespace

TEST_CASE("the window shows four wells of the headless match, with their panel") {
  const app::Launch launch = match_launch(4);
  Harness harness(launch);
  harness.pause_at(100);
  CHECK(states_of(harness.session()) == headless(launch, 100).back());
  CHECK(harness.cabinet().debugger.front_tab() == "Wells");
  CHECK(harness.layout().picture.w == 400 * harness.layout().scale);
  CHECK(harness.layout().picture.right() <= harness.layout().panel.x);

  const app::Canvas picture = harness.picture();
  CHECK(picture == app::draw_match_picture(harness.cabinet().views()));
  for (int well = 0; well < 4; ++well) {
    const sega::State& state = harness.state(well);
    REQUIRE(!state.stack.board().empty());
    for (int x = 0; x < kWidth; ++x) {
      const app::Point at = app::cell_rect(harness.cabinet().cells_of(well), {x, 19}).centre();
      const Tile tile = state.stack.at({x, 19});
      if (tile != Tile::empty && state.frames - state.lock_frame > sega::kLockFlash)
        CHECK(picture.at(at.x, at.y) == app::tile_colour(tile));
    }
  }

  // `render --wells` draws the same from any one well's movie.
  harness.tap(SDLK_BACKQUOTE);
  const Movie movie = harness.session().history(2).movie(100);
  CHECK(app::Projector({&movie, 1}, {.match_wells = 4}).draw(100) == harness.picture());
}

TEST_CASE("a well's cable lights only when the input moves that well's piece") {
  std::array<app::WellView, 2> views;
  const app::Canvas dark = app::draw_match_deck(views);
  sega::State pushed;
  pushed.input.lever = Lever::left;
  views[0].effects.record(pushed, {.shift_blocked = true});
  views[1].effects.record(pushed, {.shifted = true});
  const app::Canvas lit = app::draw_match_deck(views);
  const auto cable = [](int well) {
    return app::Rect{app::match_well_rect(well, 2).centre().x - 2, 0, 4, 6};
  };
  CHECK(same_within(lit, dark, cable(0)));
  CHECK(!same_within(lit, dark, cable(1)));
}

TEST_CASE("the score of a match is the product of its lines, however large") {
  CHECK(app::product_text(std::to_array<std::int64_t>({120, 0, 7})) == "0");
  CHECK(app::product_text(std::to_array<std::int64_t>({999, 999, 999, 999})) == "996,005,996,001");
  CHECK(app::product_text(std::to_array<std::int64_t>({100'000, 100'000, 100'000, 150'000})) ==
        "1.5000e+20");
}

TEST_CASE("W and the menu wire more wells to the lever, and no effort crosses over") {
  app::Launch launch = quick_launch(15, Hand::mash);
  launch.seats.front().agent.effort = 77;
  Harness harness(launch);
  app::Session& session = harness.session();
  harness.tap(SDLK_p);
  for (const int count : {2, 3, 4}) {
    harness.tap(SDLK_w);
    CHECK(session.wells() == count);
    CHECK(session.seats() ==
          std::vector{app::Seat{false, {AgentKind::survive}, {Hand::tas}, count}});
    CHECK(session.setup() == launch.setup);
  }
  harness.tap(SDLK_w);
  CHECK(session.seats() == launch.seats);
  harness.tap(SDLK_z, KMOD_LCTRL);
  CHECK(session.wells() == 4);

  harness.choose({"Game", "Wells on one lever", "Three"});
  CHECK(session.wells() == 3);
  harness.tap(SDLK_v);
  CHECK(session.seats().size() == 2);
  CHECK(session.seat(0).agent == launch.seats[0].agent);
  harness.tap(SDLK_w);
  harness.tap(SDLK_g);
  CHECK(session.seats() == std::vector{app::Seat{}});
  harness.tap(SDLK_w);
  CHECK(contains(harness.notice(), "belong to Sega rules"));
}

TEST_CASE("the power-on route plays from its menu entry, on one well even after a match") {
  Harness harness(match_launch(2));
  harness.tap(SDLK_p);
  harness.choose({"Game", "Watch the power-on route"});
  app::Session& session = harness.session();
  CHECK(session.wells() == 1);
  CHECK(session.driver(0) == app::Driver::movie);
  CHECK(!session.paused());
  CHECK(session.track(0).movie(session.length()) == app::power_on_route());
}

TEST_CASE("edits, takeovers and changes of hand reach every well of a match") {
  Harness harness(match_launch(3));
  app::Session& session = harness.session();
  harness.pause_at(36);
  const std::vector<sega::State> before = states_of(session);
  const app::Debugger& debugger = harness.cabinet().debugger;
  harness.drag(debugger.roll_cell(10, app::Lane::right), debugger.roll_cell(36, app::Lane::right));
  for (int well = 0; well < 3; ++well) CHECK(harness.state(well).held == 27);
  check_in_step(session);
  harness.tap(SDLK_z, KMOD_LCTRL);
  CHECK(states_of(session) == before);

  harness.tap(SDLK_RETURN);
  harness.tap(SDLK_p);
  harness.tap(SDLK_DOWN);
  for (int well = 0; well < 3; ++well) {
    CHECK(session.now(well).author == app::Author::person);
    CHECK(harness.state(well).input == Input{Lever::down});
  }
  harness.tap(SDLK_RETURN);
  for (const Hand hand : {Hand::mash, Hand::human, Hand::tas}) {
    harness.tap(SDLK_m);
    harness.run(5);
    CHECK(session.seat(2).hand.hand == hand);
    CHECK(session.now(2).author == app::Author::ai);
  }
  check_in_step(session);

  harness.tap(SDLK_r, KMOD_LCTRL);
  CHECK(session.frame() <= 1);
  CHECK(session.setup().seed == 3);
  CHECK(session.seats() == match_launch(3).seats);
}

TEST_CASE("a lost match shows which well ended it, and the AI starts on the next seed") {
  Harness harness(person_match(2));
  app::Session& session = harness.session();
  Harness::key_down(SDLK_DOWN);
  REQUIRE(harness.run_until([&] { return session.over(); }));
  harness.run(app::Arcade::kGameOverWait + 1);
  CHECK(harness.arcade().screen() == app::Screen::game);
  CHECK(harness.cabinet().store.scores().entries().empty());
  CHECK(contains(harness.notice(), "Game over"));
  const app::Canvas picture = harness.picture();
  int stone_wells = 0;
  for (int well = 0; well < 2; ++well) {
    const app::Point at = app::cell_rect(harness.cabinet().cells_of(well), {4, 19}).centre();
    const bool stone =
        picture.at(at.x, at.y) == app::mix(app::tile_colour(Tile::garbage), app::kOutline, 110);
    CHECK(stone == (harness.state(well).phase == Phase::over));
    stone_wells += stone ? 1 : 0;
  }
  CHECK(stone_wells == 1);

  harness.tap(SDLK_BACKSPACE);
  harness.tap(SDLK_RETURN);
  harness.tap(SDLK_p);
  REQUIRE(harness.run_until([&] { return session.setup().seed == 4; }, 300));
  CHECK(session.seats() == match_launch(2).seats);
  CHECK(session.history(1).setup().seed == 17);
}

TEST_CASE("a person in a match gets a hint in each well, and each well is heard") {
  Harness harness(person_match(2));
  harness.run(31);
  CHECK(harness.session().happenings().size() == 2);
  harness.tap(SDLK_p);
  harness.tap(SDLK_h);
  const auto& hints = harness.cabinet().hints;
  while (harness.cabinet().busy()) harness.run();
  for (int well = 0; well < 2; ++well) {
    CHECK(hints[well].target.value().piece == harness.state(well).active.pose.piece);
    CHECK(harness.cabinet().views()[well].player == "1P");
  }
}

}  // namespace yokotame::test::matches
