// The stack of screens and the table of commands.

#include <doctest/doctest.h>

#include <set>

#include "app/coach/drill_lesson.hpp"
#include "app/coach/review_screen.hpp"
#include "app/harness.hpp"
#include "app/screens/attract_screens.hpp"
#include "app/screens/name_entry_screen.hpp"
#include "platform/assets.hpp"

namespace yokotame::test {
namespace {

void start_first_drill(Harness& window) {
  window.app().coach.start_drill(parse_drill(assets_in("drills").front().bytes, "first"));
}

void drop_to_the_top(Harness& window) {
  Harness::key_down(SDLK_DOWN);
  REQUIRE(window.run_until([&] { return window.session().timeline.over(); }));
  Harness::key_up(SDLK_DOWN);
}

TEST_CASE("each command has an id of its own and a label, and what it names is in the table") {
  Harness window;
  const app::Commands& commands = window.app().commands;
  std::set<std::string> ids;
  for (const app::Command* row : commands.rows()) {
    INFO(row->id);
    CHECK(ids.insert(row->id).second);
    CHECK_FALSE(row->label.empty());
    if (!row->shift_of.empty()) CHECK(commands[row->shift_of].rebindable());
    for (const SDL_Keycode key : row->keys)
      CHECK((key == SDLK_UNKNOWN || commands.with_key(key) == row));
  }
  CHECK_THROWS_AS(commands["no-such-command"], std::logic_error);
}

TEST_CASE("every command can be run on every screen, with every menu and card drawn") {
  Harness window(quick_launch(15));
  window.pause_at(200);
  const Snapshot start = window.session().timeline.snapshot();
  const std::vector<std::function<void()>> screens = {
      [] {}, [&] { window.command("title"); }, [&] { window.app().cabinet.show_demo(); },
      [&] { window.command("review"); }, [&] { start_first_drill(window); }};
  for (const app::Command* row : window.app().commands.rows()) {
    // Routes take long to load, the tour to work out, and a comparison to play its games.
    if (row->id.starts_with("watch-") || row->id.starts_with("learn-power") || row->id == "tour" ||
        row->id == "weights-compare") {
      continue;
    }
    INFO(row->id);
    for (const auto& show : screens) {
      window.app().screens.show_game();
      window.session().editor.replace("test", start, Editor::Then::pause);
      show();
      window.command(row->id);
      window.run();
      while (app::Dialog* dialog = window.app().dialogs.modal()) dialog->close();
    }
    CHECK_NOTHROW(window.draw());
  }
  for (const Message menu : window.app().commands.menus()) {
    if (window.app().commands.sections_of(menu).front()->in_bar)
      CHECK_NOTHROW(window.choose({menu.english}));
  }
}

TEST_CASE("a ranked game that is put aside, or brought back by undo, is still ranked") {
  Harness window(person_launch());
  window.hold(SDLK_DOWN, 100);
  const Timeline& own = window.app().game.session.timeline;
  const std::uint64_t version = own.version();

  SUBCASE("for a drill with hints") {
    start_first_drill(window);
    window.tap(SDLK_h);
    window.run(200);
    window.tap(SDLK_BACKSPACE);
    window.tap(SDLK_h);
    window.tap(SDLK_ESCAPE);
    CHECK(own.version() == version);
  }
  SUBCASE("for the demo") {
    window.command("title");
    window.run(app::kStillScreenFrames + 100);
    REQUIRE(window.screen<app::DemoScreen>() != nullptr);
    window.tap(SDLK_ESCAPE);
    CHECK(own.version() == version);
  }
  for (const SDL_Keycode key : {SDLK_v, SDLK_t}) {
    SUBCASE(SDL_GetKeyName(key)) {
      window.tap(SDLK_p);
      window.tap(key);
      CHECK(contains(window.notice(), "This is a new game. Undo brings back the last one"));
      window.draw(2);
      window.tap(SDLK_z, KMOD_LCTRL);
    }
  }

  CHECK(own.frame() == 100);
  CHECK(window.session().playback.paused());
  CHECK(own.ranked(0));
  window.tap(SDLK_p);
  drop_to_the_top(window);
  CHECK(window.app().store.scores().entries().size() == 1);
}

TEST_CASE("undo does not give a rank back, nor enter a score twice") {
  Harness window(person_launch());
  window.hold(SDLK_DOWN, 100);
  SUBCASE("after a look at the AI's plan") {
    window.tap(SDLK_p);
    window.tap(SDLK_RETURN);
    window.tap(SDLK_z, KMOD_LCTRL);
    REQUIRE(window.session().timeline.driver(0) == Driver::person);
    CHECK_FALSE(window.session().timeline.ranked(0));
  }
  SUBCASE("after a finished game") {
    drop_to_the_top(window);
    window.tap(SDLK_r, KMOD_RCTRL);
    window.command("undo");
    window.run(5);
    REQUIRE(window.session().timeline.over());
    CHECK(window.app().store.scores().entries().size() == 1);
  }
}

TEST_CASE("a review that is asked for at GAME OVER follows the signing of the score") {
  Harness window(person_launch());
  drop_to_the_top(window);
  window.tap(SDLK_e);
  REQUIRE(window.screen<app::NameEntryScreen>() != nullptr);
  window.run();
  window.tap(SDLK_z);
  window.tap(SDLK_RETURN);
  CHECK(window.screen<app::ReviewScreen>() != nullptr);
  CHECK(window.app().store.scores().entries().at(0).name == "A--");
}

TEST_CASE("whoever pauses the demo keeps its game, and undo brings back their own") {
  Harness window;
  window.run(50);
  window.app().cabinet.show_demo();
  window.run(80);
  const Setup demo = window.session().timeline.setup();
  window.tap(SDLK_p);
  CHECK(window.screen<app::GameScreen>() != nullptr);
  CHECK(window.session().timeline.setup() == demo);
  CHECK(window.session().timeline.frame() == 80);
  window.tap(SDLK_z, KMOD_LCTRL);
  CHECK(window.session().timeline.frame() == 50);
}

TEST_CASE("a drill on the clipboard starts, and a state saved in it goes to the user's slot") {
  Harness window;
  SDL_SetClipboardText(contents_of(source_path("tests/samples/v1.drill")).c_str());
  window.tap(SDLK_v, KMOD_LCTRL);
  REQUIRE(window.screen<app::DrillLesson>() != nullptr);
  const Setup drill = window.session().timeline.setup();
  window.tap(SDLK_F3, KMOD_LSHIFT);
  window.tap(SDLK_F3);
  CHECK(window.screen<app::GameScreen>() != nullptr);
  CHECK(window.session().timeline.setup() == drill);
}

}  // namespace
}  // namespace yokotame::test
