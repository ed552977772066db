#include <doctest/doctest.h>

#include "app/harness.hpp"
#include "session/narration/narration.hpp"
#include "store/window.hpp"
#include "support/games.hpp"
#include "support/guideline.hpp"

namespace yokotame::test::games {
namespace {

Launch guideline_launch(bool person = false) {
  return {{.rules = Ruleset::guideline, .seed = 5},
          {{.person = person, .agent = {AgentKind::score, 800}, .hand = {.pace = 2}}}};
}

}  // namespace

TEST_CASE("a guideline game in the window is the one that sim plays, with every panel open") {
  const Movie expected = simulated(guideline_launch(), 12);
  Harness harness(guideline_launch(), {.screen = {1920, 1080}});
  harness.view().debugger.open_every_panel();
  for (const std::int64_t frame : {std::int64_t{1}, expected.frames()}) {
    harness.session().playback.run_until({Goal::Kind::frame, frame});
    REQUIRE(harness.run_until([&] { return harness.session().timeline.frame() == frame; }));
    harness.tap(SDLK_F1, KMOD_LSHIFT);
    harness.draw(2);
  }
  CHECK(movie_of(harness.session()) == expected);
}

TEST_CASE("under guideline rules a held key acts once, again after 10 frames, then every 2") {
  Harness harness(guideline_launch(true));
  Harness::key_down(SDLK_DOWN);
  std::vector<int> acted;
  for (int frame = 0; frame < 15; ++frame) {
    harness.run();
    if (harness.guideline_state().input.lever == Lever::down) acted.push_back(frame);
  }
  CHECK(acted == std::vector{0, 10, 12, 14});
}

TEST_CASE("C holds, Z and X turn, and Space drops one piece however long it is held") {
  Harness harness(guideline_launch(true));
  const guideline::State first = harness.guideline_state();
  harness.tap(SDLK_c);
  CHECK(harness.guideline_state().hold == first.active.location.piece);
  harness.tap(SDLK_x);
  CHECK(harness.guideline_state().active.location.turn == 1);
  harness.tap(SDLK_z);
  CHECK(harness.guideline_state().active.location.turn == 0);

  Harness::key_down(SDLK_SPACE);
  harness.run(30);
  harness.tap(SDLK_LEFT);
  harness.run(30);
  CHECK(harness.guideline_state().pieces == 1);
}

TEST_CASE("G switches the rules, undo switches back, and M says why it does nothing") {
  Harness harness(quick_launch());
  harness.session().playback.set_paused(true);
  harness.tap(SDLK_g);
  CHECK(harness.session().timeline.setup().rules == Ruleset::guideline);
  CHECK(harness.session().timeline.player(0).agent == AgentSettings{});
  harness.tap(SDLK_m);
  CHECK(contains(harness.notice(), "belong to Sega rules"));
  harness.tap(SDLK_z, KMOD_LCTRL);
  CHECK(harness.session().timeline.setup().rules == Ruleset::sega);
  CHECK(harness.session().timeline.player(0).agent.kind == AgentKind::classic);
}

TEST_CASE("the picture shows the hold, each preview, and a piece above the well") {
  guideline::State state = guideline::Game(guideline_setup("TIOLJS")).state();
  const auto picture = [&] {
    const WellView view{state};
    return draw_picture({&view, 1});
  };
  const auto colour_of = [&](Cell cell) {
    const Point middle = cell_rect(well_rect(0, 1), cell).centre();
    return picture().at(middle.x, middle.y);
  };
  CHECK(colour_of({4, -1}) == colour_of({4, 0}));
  Canvas before = picture();
  state.hold = Piece::Z;
  CHECK(std::exchange(before, picture()) != picture());
  for (Piece& preview : state.previews) {
    preview = Piece::Z;
    CHECK(std::exchange(before, picture()) != picture());
  }
}

TEST_CASE("a rewound or saved guideline game goes on as it would have, with its pace and hold") {
  const ScratchFolder folder;
  Launch launch = guideline_launch();
  launch.players[0].hand.holds = false;
  const Movie expected = simulated(launch, 10);
  Played first(launch);
  StoreWindow first_files(folder);
  first.slots.keep_in(first_files.store.states);
  first.run_to(expected.frames() / 2);
  first.slots.save(1);

  Played second(top_speed());
  StoreWindow second_files(folder);
  second.slots.keep_in(second_files.store.states);
  second.slots.load(1);
  CHECK(second.timeline.player(0) == launch.players[0]);
  second.run_to(expected.frames());
  CHECK(movie_of(second) == expected);
}

TEST_CASE("a T-spin is told in words, as a plan and as a frame") {
  const Movie movie = load_movie(source_path("tests/samples/v1-guideline.movie"));
  std::vector<Input> inputs;
  for (const Run& run : movie.runs) inputs.insert(inputs.end(), run.frames, run.input);
  AnyGame game(movie.setup);
  CHECK(narrate_plan(game, inputs) ==
        "hold, soft drop 18 times, turn right, hard drop for a T-spin double");
  Events events;
  for (const Input input : inputs) events = game.step(input);
  CHECK(narrate_frame(game.state(), events).at(1) == "A T-spin double scores 1,200.");
}

}  // namespace yokotame::test::games
