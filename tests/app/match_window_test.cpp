#include "app/harness.hpp"
#include "art/clips/movie_renderer.hpp"
#include "art/picture/match.hpp"
#include "support/matches.hpp"

namespace yokotame::test::matches {
namespace {

Launch person_match(int wells) {
  Launch launch = match_launch(wells);
  launch.players.front().person = true;
  return launch;
}

bool same_within(const Canvas& one, const Canvas& other, Rect area) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (one.at(x, y) != other.at(x, y)) return false;
    }
  }
  return true;
}

}  // namespace

TEST_CASE("the window shows four wells of the headless match, with their panel") {
  const Launch launch = match_launch(4);
  Harness harness(launch);
  harness.pause_at(100);
  CHECK(states_of(harness.session()) == headless(launch, 100).back());
  CHECK(harness.panels().front_tab == "Wells");
  CHECK(harness.layout().picture.w == 400 * harness.layout().scale);
  CHECK(harness.layout().picture.right() <= harness.layout().panel.x);

  const Canvas picture = harness.picture();
  CHECK(picture == draw_match_picture(harness.view().wells()));
  for (int well = 0; well < 4; ++well) {
    const sega::State& state = harness.state(well);
    REQUIRE(!state.stack.board().empty());
    for (int x = 0; x < kWidth; ++x) {
      const Point at = cell_rect(harness.view().cells_of(well), {x, 19}).centre();
      const Tile tile = state.stack.at({x, 19});
      if (tile != Tile::empty && state.frames - state.lock_frame > sega::kLockFlash)
        CHECK(picture.at(at.x, at.y) == tile_colour(tile));
    }
  }

  // `render --wells` draws the same from any one well's movie.
  harness.tap(SDLK_BACKQUOTE);
  harness.settings().call_outs = false;
  const Movie movie = harness.session().timeline.history(2).movie(100);
  CHECK(MovieRenderer({&movie, 1}, {.match_wells = 4}).draw(100) == harness.picture());
}

TEST_CASE("a well's cable lights only when the input moves that well's piece") {
  std::array<WellView, 2> views;
  const Canvas dark = draw_match_deck(views);
  sega::State pushed;
  pushed.input.lever = Lever::left;
  views[0].effects.record(pushed, {.shift_blocked = true});
  views[1].effects.record(pushed, {.shifted = true});
  const Canvas lit = draw_match_deck(views);
  const auto cable = [](int well) {
    return Rect{match_well_rect(well, 2).centre().x - 2, 0, 4, 6};
  };
  CHECK(same_within(lit, dark, cable(0)));
  CHECK(!same_within(lit, dark, cable(1)));
}

TEST_CASE("the score of a match is the product of its lines, however large") {
  CHECK(product_text(std::to_array<std::int64_t>({120, 0, 7})) == "0");
  CHECK(product_text(std::to_array<std::int64_t>({999, 999, 999, 999})) == "996,005,996,001");
  CHECK(product_text(std::to_array<std::int64_t>({100'000, 100'000, 100'000, 150'000})) ==
        "1.5000e+20");
}

TEST_CASE("W and the menu wire more wells to the lever, and no effort crosses over") {
  Launch launch = quick_launch(15, Hand::mash);
  launch.players.front().agent.effort = 77;
  Harness harness(launch);
  Session& session = harness.session();
  harness.tap(SDLK_p);
  for (const int count : {2, 3, 4}) {
    harness.tap(SDLK_w);
    CHECK(session.timeline.wells() == count);
    CHECK(session.timeline.players() ==
          std::vector{PlayerConfig{false, {AgentKind::survive}, {Hand::tas}, count}});
    CHECK(session.timeline.setup() == launch.setup);
  }
  harness.tap(SDLK_w);
  CHECK(session.timeline.players() == launch.players);
  harness.tap(SDLK_z, KMOD_LCTRL);
  CHECK(session.timeline.wells() == 4);

  harness.choose({"Game", "Wells on one lever", "Three"});
  CHECK(session.timeline.wells() == 3);
  harness.tap(SDLK_v);
  CHECK(session.timeline.players().size() == 2);
  CHECK(session.timeline.player(0).agent == launch.players[0].agent);
  harness.tap(SDLK_w);
  harness.tap(SDLK_g);
  CHECK(session.timeline.players() == std::vector{PlayerConfig{}});
  harness.tap(SDLK_w);
  CHECK(contains(harness.notice(), "belong to Sega rules"));
}

TEST_CASE("edits, takeovers and changes of hand reach every well of a match") {
  Harness harness(match_launch(3));
  Session& session = harness.session();
  harness.pause_at(36);
  const std::vector<sega::State> before = states_of(session);
  harness.drag(harness.roll_cell(10, app::Lane::right), harness.roll_cell(36, app::Lane::right));
  for (int well = 0; well < 3; ++well) CHECK(harness.state(well).held == 27);
  check_in_step(session);
  harness.tap(SDLK_z, KMOD_LCTRL);
  CHECK(states_of(session) == before);

  harness.tap(SDLK_RETURN);
  harness.tap(SDLK_p);
  harness.tap(SDLK_DOWN);
  for (int well = 0; well < 3; ++well) {
    CHECK(session.timeline.now(well).source == InputSource::person);
    CHECK(harness.state(well).input == Input{Lever::down});
  }
  harness.tap(SDLK_RETURN);
  for (const Hand hand : {Hand::mash, Hand::human, Hand::tas}) {
    harness.tap(SDLK_m);
    harness.run(5);
    CHECK(session.timeline.player(2).hand.hand == hand);
    CHECK(session.timeline.now(2).source == InputSource::ai);
  }
  check_in_step(session);

  harness.tap(SDLK_r, KMOD_LCTRL);
  CHECK(session.timeline.frame() <= 1);
  CHECK(session.timeline.setup().seed == 3);
  CHECK(session.timeline.players() == match_launch(3).players);
}

TEST_CASE("a lost match shows which well ended it, and the AI starts on the next seed") {
  Harness harness(person_match(2));
  Session& session = harness.session();
  Harness::key_down(SDLK_DOWN);
  REQUIRE(harness.run_until([&] { return session.timeline.over(); }));
  harness.run(app::SessionView::kGameOverWait + 1);
  CHECK(harness.screen<app::GameScreen>() != nullptr);
  CHECK(harness.app().store.scores().entries().empty());
  CHECK(contains(harness.notice(), "Game over"));
  const Canvas picture = harness.picture();
  int stone_wells = 0;
  for (int well = 0; well < 2; ++well) {
    const Point at = cell_rect(harness.view().cells_of(well), {4, 19}).centre();
    const bool stone = picture.at(at.x, at.y) == mix(tile_colour(Tile::garbage), kOutline, 110);
    CHECK(stone == (harness.state(well).phase == Phase::over));
    stone_wells += stone ? 1 : 0;
  }
  CHECK(stone_wells == 1);

  harness.tap(SDLK_BACKSPACE);
  harness.tap(SDLK_RETURN);
  harness.tap(SDLK_p);
  REQUIRE(harness.run_until([&] { return session.timeline.setup().seed == 4; }, 300));
  CHECK(session.timeline.players() == match_launch(2).players);
  CHECK(session.timeline.history(1).setup().seed == 17);
}

TEST_CASE("a person in a match gets a hint in each well, and each well is heard") {
  Harness harness(person_match(2));
  harness.run(31);
  CHECK(harness.session().playback.recent_events().size() == 2);
  harness.tap(SDLK_p);
  harness.tap(SDLK_h);

  while (harness.app().busy()) harness.run();
  for (int well = 0; well < 2; ++well) {
    CHECK(harness.session().ai.hint(well).target.value().piece ==
          harness.state(well).active.pose.piece);
    CHECK(harness.view().wells()[well].player == "YOU");
  }
}

}  // namespace yokotame::test::matches
