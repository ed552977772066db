#include <doctest/doctest.h>

#include "app/harness.hpp"
#include "formats/fumen.hpp"
#include "support/games.hpp"

namespace yokotame::test::games {
namespace {

Point cell(Harness& harness, std::int64_t frame, app::Lane lane) {
  return harness.roll_cell(frame, lane);
}

Rgb pixel(Harness& harness, Point at) {
  return harness.pixels().at(at.x, at.y);
}

}  // namespace

TEST_CASE("a drag in the piano roll changes the game, and Ctrl+Z brings it back") {
  Harness harness(top_speed({Hand::mash}));
  Session& session = harness.session();
  harness.pause_at(35);
  const sega::State before = harness.state();
  const Point edited = cell(harness, 20, app::Lane::right);
  const Rgb blank = pixel(harness, edited);

  // A charge, which this hand would never make, takes the piece to the wall.
  harness.drag(cell(harness, 10, app::Lane::right), cell(harness, 35, app::Lane::right));
  CHECK(session.timeline.frame() == 35);
  CHECK(input_at(session, 9).lever == Lever::neutral);
  CHECK(harness.state().held == 26);
  CHECK(harness.state().active.pose.x == 7);
  CHECK(pixel(harness, edited) != blank);

  harness.tap(SDLK_z, KMOD_LCTRL);
  CHECK(harness.state() == before);
  CHECK(pixel(harness, edited) == blank);
  harness.tap(SDLK_y, KMOD_LCTRL);
  CHECK(harness.state().active.pose.x == 7);

  harness.click(cell(harness, 30, app::Lane::right));
  CHECK(input_at(session, 30).lever == Lever::neutral);
  CHECK(harness.state().held == 5);
}

TEST_CASE("Enter takes over a rewound game in the window, and hands it back") {
  Harness harness(top_speed());
  Session& session = harness.session();
  harness.pause_at(100);
  harness.tap(SDLK_BACKSPACE, KMOD_LSHIFT);
  const std::int64_t taken = session.timeline.frame();
  CHECK(session.timeline.now(0).events.spawned);

  harness.tap(SDLK_RETURN);
  CHECK(session.timeline.driver(0) == Driver::person);
  if (session.playback.paused()) harness.tap(SDLK_p);
  const Pose spawned = harness.state().active.pose;
  harness.tap(SDLK_LEFT);
  harness.run(2);
  CHECK(harness.state().active.pose.x == spawned.x - 1);
  CHECK(session.timeline.history(0).record(taken + 3).source == InputSource::person);

  harness.tap(SDLK_RETURN);
  CHECK(session.timeline.driver(0) == Driver::ai);
  harness.run(200);
  CHECK(session.timeline.now(0).source == InputSource::ai);
  CHECK(harness.state().pieces >= 3);
}

TEST_CASE("a state saved with Shift+F2 loads with F2, in this window and in the next") {
  const ScratchFolder folder;
  sega::State saved;
  {
    Harness harness(top_speed(), {.folder = folder.path()});
    harness.pause_at(150);
    harness.tap(SDLK_F2, KMOD_LSHIFT);
    saved = harness.state();
    const Canvas picture = harness.picture();
    harness.tap(SDLK_m);
    harness.pause_at(300);
    harness.tap(SDLK_F2);
    CHECK(harness.state() == saved);
    CHECK(harness.picture() == picture);
  }
  Harness harness(quick_launch(0, Hand::mash), {.folder = folder.path()});
  harness.tap(SDLK_p);
  harness.tap(SDLK_F2);
  CHECK(harness.state() == saved);
  harness.pause_at(simulated(top_speed(), 5).frames());
  CHECK(movie_of(harness.session()) == simulated(top_speed(), 5));
}

TEST_CASE("a position goes through the clipboard as a fumen") {
  Harness harness(top_speed());
  harness.pause_at(400);
  harness.tap(SDLK_BACKSPACE, KMOD_LSHIFT);
  const sega::State copied = harness.state();
  harness.tap(SDLK_c, KMOD_LCTRL);
  harness.tap(SDLK_v, KMOD_LCTRL);
  CHECK(harness.session().timeline.frame() == 0);
  harness.pause_at(31);
  CHECK(harness.state().stack == copied.stack);
  CHECK(harness.state().active == copied.active);
  CHECK(harness.state().next == copied.next);

  SDL_SetClipboardText("%s%n");
  harness.tap(SDLK_v, KMOD_LCTRL);
  CHECK(contains(harness.notice(), "there is no fumen here"));
}

TEST_CASE("a movie saved through the dialog plays when it is dropped on the window") {
  const ScratchFolder folder;
  Harness harness(top_speed());
  harness.pause_at(90);
  const Movie played = movie_of(harness.session());
  harness.tap(SDLK_s, KMOD_LCTRL);
  harness.draw(4);
  harness.type((folder / "100%s").string());
  Harness::key_down(SDLK_RETURN);
  harness.draw();
  Harness::key_up(SDLK_RETURN);
  REQUIRE(load_movie(folder / "100%s.movie") == played);
  CHECK(harness.session().timeline.driver(0) == Driver::ai);

  Harness::drop_file(folder / "100%s.movie");
  harness.draw();
  CHECK(harness.session().timeline.driver(0) == Driver::movie);
  CHECK(harness.session().timeline.length() == 90);
}

TEST_CASE("with every panel open the game is the same, and the window rests when paused") {
  Harness harness(top_speed(), {.screen = {1920, 1080}});
  harness.view().debugger.open_every_panel();
  const Movie expected = simulated(top_speed(), 3);
  for (const std::int64_t frame : {std::int64_t{20}, std::int64_t{40}, expected.frames()}) {
    harness.pause_at(frame);
  }
  CHECK(movie_of(harness.session()) == expected);
  harness.session().playback.seek(40);
  harness.run(600);
  harness.draw(5);
  CHECK(!harness.window().needs_drawing());
}

}  // namespace yokotame::test::games
