#include <doctest/doctest.h>
#include <imgui_internal.h>

#include "app/harness.hpp"
#include "app/screens/tour_screen.hpp"
#include "art/tour/script.hpp"
#include "sim/batch.hpp"

namespace yokotame::test {
namespace {

Launch with_no_flags() {
  return {.setup = {}, .tour = TourStart::if_unseen};
}

Launch shipped_route() {
  Launch launch = quick_launch();
  launch.movie = load_movie(source_path("assets/movies/power-on.movie"));
  return launch;
}

TEST_CASE(
    "the very first start plays the tour, and gives the window to the picture until a pause") {
  const ScratchFolder folder;
  {
    Harness window(with_no_flags(), {.folder = folder.path()});
    window.run(100);
    CHECK(window.screen<app::TourScreen>());
    CHECK(window.session().timeline.frame() == 0);
    window.tap(SDLK_RETURN);
    CHECK(window.app().game_screen.inviting());
    CHECK(window.session().timeline.driver(0) == Driver::ai);
    CHECK(window.state().level == 15);
    window.tap(SDLK_m);
    CHECK(window.session().timeline.player(0).hand.hand == Hand::mash);
    CHECK(window.layout().panel.w + window.layout().key_list.w == 0);
    CHECK(window.layout().picture.w + 2 > window.pixels().width());
    window.tap(SDLK_p);
    CHECK_FALSE(window.app().game_screen.inviting());
    CHECK(window.layout().panel.w > 0);
    CHECK(window.layout().key_list.w > 0);
  }
  Harness again(with_no_flags(), {.folder = folder.path()});
  CHECK_FALSE(again.screen<app::TourScreen>());
  CHECK(again.state().level == 0);
  CHECK(again.layout().panel.w > 0);
}

TEST_CASE("the tour from Help leaves the game alone if skipped, and else ends at top speed") {
  Harness window(person_launch());
  window.choose({"Help", "Take the tour"});
  REQUIRE(window.screen<app::TourScreen>());
  const Snapshot before = window.session().timeline.snapshot();
  window.run(50);
  window.click(window.layout().picture.centre());
  CHECK_FALSE(window.screen<app::TourScreen>());
  CHECK(window.session().playback.paused());
  CHECK(window.session().timeline.frame() == before.frame);
  CHECK(window.session().timeline.ranked(0));

  window.command("tour");
  for (int tick = 0; tick < TourScript().length() && window.screen<app::TourScreen>();
       tick += 1000) {
    window.app().advance(1000);
  }
  window.run(5);
  CHECK(window.app().game_screen.inviting());
  CHECK(window.state().level == 15);
  CHECK(window.state().frames == 5);
  CHECK(window.session().timeline.driver(0) == Driver::ai);
}

TEST_CASE("Help opens on every key, or on the glossary") {
  Harness window;
  window.tap(SDLK_p);
  window.choose({"Help", "Every key"});
  const Canvas keys = window.pixels();
  CHECK(ImGui::FindWindowByName("###Help")->Active);
  window.choose({"Help", "Glossary"});
  CHECK(window.pixels() != keys);
}

TEST_CASE("the deck has the shares that sim gives, for the present hand alone") {
  const Launch launch = quick_launch(15);
  const Batch batch = {.setup = launch.setup, .hand = launch.players[0].hand, .pieces = 20};
  const GameResult expected = play_batch(batch, launch.players[0].agent).front();
  Harness window(launch);
  window.run(static_cast<int>(expected.frames));
  const auto shown = [&] { return window.view().wells().front(); };
  CHECK(shown().ai);
  CHECK(shown().effects.style.pieces == 20);
  CHECK(shown().effects.style.charged == expected.tally.any_speed.charged);
  CHECK(shown().effects.style.corrected == expected.tally.any_speed.corrected);
  CHECK(shown().effects.style.charged > 5);
  CHECK(shown().effects.style.peak_tap_rate() <= 6);

  window.tap(SDLK_m);
  REQUIRE(window.run_until([&] { return window.state().pieces == 28; }));
  CHECK(shown().effects.style.pieces == 8);
  CHECK(shown().effects.style.charged == 0);
  CHECK(shown().effects.style.peak_tap_rate() == 30);
  window.tap(SDLK_RETURN);
  CHECK(shown().player == "YOU");
  CHECK_FALSE(shown().ai);
}

TEST_CASE("a notice appears beside the well, with one well or two") {
  Harness window;
  window.tap(SDLK_p);
  for (const SDL_Keycode key : {SDLK_m, SDLK_v}) {
    window.tap(key);
    window.draw(3);
    const ImRect card = ImGui::FindWindowByName("Notice")->Rect();
    const Rect well = window.layout().on_screen(window.view().cells_of(0));
    CHECK(card.Min.x > well.right());
    CHECK(card.Min.x < well.right() + well.w / 4);
    CHECK(card.Min.y >= well.y);
    CHECK(card.Max.y < well.centre().y);
  }
}

TEST_CASE("the power-on route says that it stalls, and Space skips to the end of that") {
  Harness window(shipped_route());
  const auto& stall = window.app().game_screen.stall();
  REQUIRE(window.run_until([&] { return stall.has_value(); }, 30 * sega::kFramesPerSecond));
  const std::int64_t last = stall->last;
  CHECK(last > 2 * 60 * sega::kFramesPerSecond);
  window.draw(2);
  CHECK(ImGui::FindWindowByName("Stall")->Active);
  window.tap(SDLK_SPACE);
  CHECK(window.session().timeline.frame() == last + 1);
  CHECK(window.state().level >= 6);
  CHECK_FALSE(stall);

  const History quick(load_movie(source_path("tests/cases/top-speed.movie")));
  CHECK_FALSE(stall_at(quick, 1000));
}

TEST_CASE("a movie that ends on 999,999 plays out its celebration, but a step shows the frame") {
  Harness window(shipped_route());
  Playback& playback = window.session().playback;
  const std::int64_t end = window.session().timeline.length();
  const auto shown = [&] { return window.view().wells().front().status(); };
  playback.seek(end - 3);
  playback.set_paused(false);
  window.run(30);
  CHECK(shown().frames > end + 20);
  CHECK(window.app().busy());
  window.run(60);
  CHECK(shown().frames == end + 72);
  CHECK(shown().score == sega::kMaxScore);
  CHECK(window.session().timeline.frame() == end);
  window.tap(SDLK_BACKSPACE);
  window.tap(SDLK_f);
  window.run(5);
  CHECK(shown().frames == end);
}

}  // namespace
}  // namespace yokotame::test
