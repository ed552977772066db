#include <doctest/doctest.h>

#include "app/harness.hpp"
#include "sim/batch.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("the window plays the same game as sim") {
  Launch launch = quick_launch(15);
  launch.setup.seed = 77;
  launch.players[0].hand.skill = Skill{.jitter = 1};
  const Batch batch = {.setup = launch.setup, .hand = launch.players[0].hand, .pieces = 15};
  const GameResult expected = play_batch(batch, launch.players[0].agent).front();

  Harness window(launch);
  window.run(static_cast<int>(expected.frames));
  CHECK(window.state().frames == expected.frames);
  CHECK(window.state().pieces == expected.pieces);
  CHECK(window.state().lock_frame == expected.frames);
  CHECK(window.state().score == expected.score);
  CHECK(window.state().lines == expected.lines);
}

TEST_CASE("the game runs at 60 Hz whatever the screen's rate, and does not race after a stall") {
  Harness window;
  for (const int hertz : {50, 60, 144, 240}) {
    CAPTURE(hertz);
    const std::int64_t before = window.session().timeline.frame();
    for (int turn = 0; turn < 2 * hertz; ++turn) window.wait(Time(1'000'000'000 / hertz + 1));
    CHECK(window.session().timeline.frame() - before == 120);
  }
  const std::int64_t before = window.session().timeline.frame();
  window.wait(std::chrono::seconds(30));
  CHECK(window.session().timeline.frame() - before == app::FixedClock::kMaxCatchUp);
}

TEST_CASE("the window shows the game, each pixel a sharp square, with nothing over it") {
  Harness window(quick_launch(15));
  REQUIRE(window.run_until([&] { return window.state().pieces == 6; }));
  window.run(28);  // The lock flash is over.
  window.tap(SDLK_p);
  window.draw(2);

  const app::Layout layout = window.layout();
  const std::vector<WellView> views = window.view().wells();
  const Canvas shown = window.pixels();
  Canvas expected = shown;
  expected.paste(draw_picture(views), {layout.picture.x, layout.picture.y}, 2);
  expected.paste(draw_deck(views), {layout.deck.x, layout.deck.y}, 2);
  CHECK(layout.scale == 2);
  CHECK(shown == expected);

  const Canvas picture = window.picture();
  int blocks = 0;
  for (int index = 0; index < kWidth * kHeight; ++index) {
    const Cell cell = {index % kWidth, index / kWidth};
    const Tile tile = window.state().stack.at(cell);
    if (tile == Tile::empty) continue;
    const Point middle = cell_rect(well_rect(0, 1), cell).centre();
    blocks += picture.at(middle.x, middle.y) == tile_colour(tile) ? 1 : 0;
  }
  CHECK(blocks == 24 - 10 * window.state().lines);
}

TEST_CASE("P pauses, F steps and repeats when held, and Backspace steps back") {
  Harness window;
  window.run(10);
  window.tap(SDLK_p);
  window.run(10);
  CHECK(window.session().timeline.frame() == 10);
  window.tap(SDLK_f);
  window.tap(SDLK_BACKSLASH);
  CHECK(window.session().timeline.frame() == 12);
  window.tap(SDLK_BACKSPACE);
  CHECK(window.session().timeline.frame() == 11);
  window.hold(SDLK_f, 19);
  window.run(20);
  CHECK(window.session().timeline.frame() == 12);
  window.hold(SDLK_f, 40);
  CHECK(window.session().timeline.frame() == 19);
  window.tap(SDLK_f, KMOD_LSHIFT);
  CHECK(window.session().timeline.frame() == 31);
  window.tap(SDLK_PAUSE);
  CHECK(window.session().timeline.frame() == 32);
}

TEST_CASE("M switches the hand, T goes to top speed, and Ctrl+R restarts") {
  Harness window;
  window.run(40);
  window.tap(SDLK_m);
  CHECK(window.session().timeline.player(0).hand.hand == Hand::mash);
  CHECK(window.session().timeline.frame() == 41);
  window.tap(SDLK_t);
  CHECK(window.state().level == 15);
  CHECK(window.session().timeline.player(0).hand.hand == Hand::mash);
  window.tap(SDLK_m);
  CHECK(window.session().timeline.player(0).hand.hand == Hand::human);
  window.run(50);
  window.tap(SDLK_r, KMOD_LCTRL);
  CHECK(window.session().timeline.frame() == 1);
  CHECK(window.state().level == 15);
}

TEST_CASE("minus and equals halve and double the speed") {
  Harness window;
  window.tap(SDLK_EQUALS);
  CHECK(window.session().timeline.frame() == 2);
  for (int i = 0; i < 9; ++i) window.tap(SDLK_MINUS);
  const std::int64_t before = window.session().timeline.frame();
  window.run(32);
  CHECK(window.session().timeline.frame() - before == 2);
  CHECK(window.notice() == "Speed 1/16");
}

TEST_CASE("Tab does not move into the panel's fields, where hotkeys would be lost") {
  Harness window;
  window.tap(SDLK_p);
  window.draw(2);
  Harness::key_down(SDLK_TAB);
  window.draw(4);
  Harness::key_up(SDLK_TAB);
  window.tap(SDLK_f);
  CHECK(window.session().timeline.frame() == 1);
}

TEST_CASE("V puts mashing beside DAS on one piece order, and goes back") {
  Harness window(quick_launch(15));
  window.tap(SDLK_v);
  REQUIRE(window.session().timeline.wells() == 2);
  CHECK(window.state(0).next == window.state(1).next);
  std::array<int, 2> most_charge{};
  for (int tick = 0; tick < 600; ++tick) {
    window.run();
    for (const int well : {0, 1}) {
      const sega::State& state = window.state(well);
      if (direction(state.input.lever) != 0)
        most_charge[well] = std::max(most_charge[well], state.held);
    }
  }
  CHECK(most_charge[0] == 1);
  CHECK(most_charge[1] >= 20);
  window.tap(SDLK_v, KMOD_LSHIFT);
  CHECK(window.session().timeline.player(0).hand.hand == Hand::naive);
  window.tap(SDLK_v);
  CHECK(window.session().timeline.wells() == 1);
}

TEST_CASE("a paused window stops drawing until something happens") {
  Harness window;
  window.tap(SDLK_BACKQUOTE);
  window.draw(6);
  CHECK(window.window().needs_drawing());
  window.tap(SDLK_p);
  CHECK(window.run_until([&] { return !window.session().busy(); }, 1'000'000));
  window.draw(6);
  window.run(6);
  CHECK_FALSE(window.window().needs_drawing());
  window.tap(SDLK_f);
  CHECK(window.window().needs_drawing());
}

TEST_CASE("a lost AI game is followed by the next seed, but not while paused") {
  Launch launch = quick_launch(15);
  launch.setup.stack.set({4, 0}, Tile::garbage);
  Harness window(launch);
  REQUIRE(window.run_until([&] { return window.session().timeline.over(); }));
  window.tap(SDLK_p);
  window.run(2 * app::SessionView::kGameOverWait);
  CHECK(window.session().timeline.setup().seed == 0);
  window.tap(SDLK_p);
  window.run(app::SessionView::kGameOverWait);
  CHECK(window.session().timeline.setup().seed == 1);
  CHECK(window.app().store.scores().entries().empty());
}

TEST_CASE("backtick hides the panel, and the picture moves to the middle") {
  Harness window;
  const Canvas before = window.pixels();
  window.tap(SDLK_BACKQUOTE);
  CHECK(window.layout().panel.w == 0);
  CHECK(std::abs(window.layout().picture.centre().x - before.width() / 2) <= 1);
  const Canvas after = window.pixels();
  CHECK(after.at(after.width() - 5, 300) == after.at(5, 300));
  CHECK(after.at(after.width() - 5, 300) != before.at(after.width() - 5, 300));
}

TEST_CASE("a window that opened without the panel grows to show it") {
  const ScratchFolder folder;
  folder.add("settings.txt", format_settings({.panel = false}));
  Harness window(quick_launch(), {.folder = folder.path()});
  CHECK(window.pixels().width() == 640);
  window.tap(SDLK_BACKQUOTE);
  window.draw();
  CHECK(window.pixels().width() == 1280);
  CHECK(window.layout().scale == 2);
}

TEST_CASE("scanlines darken the last row of each pixel, and the UI scale changes at once") {
  Harness window;
  window.settings().scanlines = true;
  const Rect dot = window.layout().on_screen({60, 100, 1, 1});
  const Canvas shown = window.pixels();
  CHECK(shown.at(dot.x, dot.y + 1) == mix(shown.at(dot.x, dot.y), kBlack, 96));

  const int menu_height = window.layout().menu.h;
  window.settings().ui_scale = 200;
  window.draw();
  CHECK(window.layout().menu.h == 2 * menu_height);
}

TEST_CASE("V then G leaves one well, and V parts two under any rules") {
  Harness window;
  window.tap(SDLK_p);
  window.tap(SDLK_v);
  window.tap(SDLK_g);
  CHECK(window.session().timeline.setup().rules == Ruleset::guideline);
  CHECK(window.session().timeline.wells() == 1);
  window.session().editor.restart({.rules = Ruleset::guideline}, {{}, {}});
  window.tap(SDLK_v);
  CHECK(window.session().timeline.wells() == 1);
}

TEST_CASE("full screen by a flag is not saved, and Escape leaves it") {
  const ScratchFolder folder;
  {
    Harness window(quick_launch(), {.folder = folder.path()});
    window.app().chrome.full_screen_unsaved = true;
    window.tap(SDLK_0);
    CHECK(window.app().chrome.shown().full_screen);
    CHECK(contains(contents_of(folder / "settings.txt"), "full-screen: off"));
    window.tap(SDLK_ESCAPE);
    CHECK_FALSE(window.app().chrome.shown().full_screen);
  }
  CHECK(contains(contents_of(folder / "settings.txt"), "full-screen: off"));
}

TEST_CASE("F12 saves the picture under a new name each time") {
  Harness window;
  window.tap(SDLK_F12);
  window.tap(SDLK_F12);
  const std::filesystem::path folder = window.app().store.folder.path("screenshots");
  CHECK(contents_of(folder / "yokotame-0001.png").starts_with("\x89PNG"));
  CHECK(contains(window.notice(), "yokotame-0002.png"));
}

}  // namespace
}  // namespace yokotame::test
