#include "app/screens/show.hpp"

#include <doctest/doctest.h>

#include "app/harness.hpp"
#include "app/screens/seer_view.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("the show fills the screen, goes round its parts, and leaves the user's game alone") {
  Harness window;
  window.run(30);
  const Timeline& own = window.app().game.session.timeline;
  window.choose({"View", "Show mode"});
  REQUIRE(window.screen<app::ShowScreen>() != nullptr);
  const std::pair before(own.version(), own.frame());
  const app::Layout layout = app::lay_out_show({1920, 1080}, window.app().screens.top().shape());
  CHECK(layout.picture.w == 1920);
  CHECK(layout.picture.h + layout.deck.h == 1080);
  CHECK(window.layout().menu.h == 0);

  const Timeline& shown = window.session().timeline;
  const auto next = [&] {
    window.tap(SDLK_SPACE);
    window.draw();
  };
  CHECK(shown.level() == 0);
  next();
  CHECK(shown.player(0).hand.hand == Hand::mash);
  CHECK(shown.player(1).hand.hand == Hand::human);
  next();
  CHECK(app::seer_plays(shown, 0));
  next();
  CHECK(shown.driver(0) == Driver::movie);
  next();
  CHECK(shown.wells() == 4);
  CHECK(ImGui::GetMouseCursor() == ImGuiMouseCursor_None);
  next();
  CHECK(shown.wells() == 1);
  window.tap(SDLK_v);
  CHECK(window.screen<app::ShowScreen>() != nullptr);
  CHECK(std::pair(own.version(), own.frame()) == before);

  window.tap(SDLK_ESCAPE);
  CHECK(window.screen<app::GameScreen>() != nullptr);
  CHECK(window.layout().menu.h > 0);
  CHECK_FALSE(window.settings().full_screen);
}

TEST_CASE("a coin starts a visitor's game, and the show resumes once they have gone") {
  Harness window(quick_launch(15));
  window.command("show");
  window.tap(SDLK_5);
  REQUIRE(window.view().person_playing());
  CHECK(window.layout().menu.h == 0);
  SUBCASE("in the middle of a game") {
    window.hold(SDLK_DOWN, 100);
    REQUIRE(window.run_until([&] { return window.session().timeline.over(); }));
  }
  SUBCASE("with the game paused") {
    window.tap(SDLK_p);
  }
  window.run(app::Show::kIdleTicks - 10);
  CHECK(window.screen<app::ShowScreen>() == nullptr);
  window.run(20);
  CHECK(window.screen<app::ShowScreen>() != nullptr);
  CHECK(window.app().show.parts_begun() == 2);
}

TEST_CASE("the screen is kept awake while a game runs, and may sleep while it is paused") {
  Harness window;
  window.run();
  CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
  window.tap(SDLK_p);
  CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
  window.command("show");
  window.run();
  CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
}

}  // namespace
}  // namespace yokotame::test
