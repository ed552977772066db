#include <doctest/doctest.h>
#include <imgui_internal.h>

#include "app/coach/drill_lesson.hpp"
#include "app/coach/review_screen.hpp"
#include "app/harness.hpp"
#include "app/screens/attract_screens.hpp"
#include "app/screens/name_entry_screen.hpp"
#include "app/screens/tour_screen.hpp"
#include "art/picture/thumb_pads.hpp"

namespace yokotame::test {
namespace {

constexpr Point kUpright = {390, 844};
constexpr Point kSideways = {844, 390};

/// A point of a pad, in the window.
Point on_pad(Harness& window, int pad, Point at) {
  const Rect area = window.layout().pads[pad];
  const Point size = pad_size(area);
  return {area.x + at.x * area.w / size.x, area.y + at.y * area.h / size.y};
}

Point off_lever(Harness& window, int right, int down) {
  const Point lever = pad_controls(pad_size(window.layout().pads[0])).lever;
  return on_pad(window, 0, {lever.x + right, lever.y + down});
}

double well_share(Harness& window) {
  return 1.0 * window.layout().on_screen(window.view().cells_of(0)).h / kUpright.y;
}

const ImGuiWindow& window_named(std::string_view part) {
  const ImVector<ImGuiWindow*>& all = ImGui::GetCurrentContext()->Windows;
  const auto* found = std::ranges::find_if(
      all, [&](const ImGuiWindow* one) { return one->Active && contains(one->Name, part); });
  REQUIRE(found != all.end());
  return **found;
}

/// The middle of a row of the menu's sheet.
Point menu_row(int row) {
  return {150, static_cast<int>(window_named("/rows").Pos.y) + 25 + 51 * row};
}

TEST_CASE(
    "on a phone, fingers switch hands and skills, compare, pause and step, and two thumbs play") {
  for (const Point screen : {kUpright, kSideways}) {
    CAPTURE(screen.x);
    Harness window(quick_launch(), {.screen = screen});
    window.draw(2);
    const Timeline& timeline = window.session().timeline;
    const Skill skill = timeline.player(0).skill(Ruleset::sega);
    window.touch_key("switch-skill");
    CHECK(timeline.player(0).skill(Ruleset::sega) != skill);
    window.touch_key("switch-hand");
    CHECK(timeline.player(0).hand.hand == Hand::mash);
    window.touch_key("versus");
    CHECK(timeline.wells() == 2);
    window.touch_key("pause");
    CHECK(window.session().playback.paused());
    const std::int64_t frame = timeline.frame();
    window.touch_key("step");
    CHECK(timeline.frame() == frame + 1);
    window.touch_key("step-back");
    CHECK(timeline.frame() == frame);
    CHECK(window.layout().panel.w == 0);
    window.draw(2);
    CHECK(window_named("Frame sheet").Size.y >= 130);
    window.touch(window.layout().on_screen(window.view().cells_of(1)).centre());
    CHECK(window.panels().well == 1);

    window.touch_key("pause");
    window.draw();
    window.touch_key("free-play");
    REQUIRE(window.view().person_playing());
    const ControlPlaces places = pad_controls(pad_size(window.layout().pads[1]));
    window.finger(SDL_FINGERDOWN, off_lever(window, -25, 0), 1);
    window.run(9);
    window.finger(SDL_FINGERMOTION, off_lever(window, -20, 22), 1);
    window.finger(SDL_FINGERDOWN, on_pad(window, 1, places.buttons[1]), 2);
    window.run();
    CHECK(window.state().input == Input{Lever::left, kButtonB});
    CHECK(window.state().held == 10);
    window.finger(SDL_FINGERMOTION, off_lever(window, 0, 25), 1);
    window.finger(SDL_FINGERUP, {}, 2);
    window.run();
    CHECK(window.state().input == Input{Lever::down});
    window.finger(SDL_FINGERUP, {}, 1);
    window.run();
    CHECK(window.state().input == Input{});
  }
}

TEST_CASE("upright, the well is 55% of the screen's height to watch, and 45% to play") {
  Harness window(quick_launch(), {.screen = kUpright});
  const Rect picture = window.layout().picture;
  CHECK(well_share(window) >= 0.55);
  CHECK(picture.w == kUpright.x);
  window.touch_key("pause");
  CHECK(window.layout().picture == picture);
  window.touch_key("pause");
  window.touch_key("switch-hand");
  window.command("switch-rules");
  CHECK(well_share(window) >= 0.5);
  CHECK_NOTHROW(window.draw());
  window.command("switch-rules");
  window.touch_key("free-play");
  CHECK(well_share(window) >= 0.45);
}

TEST_CASE("no tap on a key ends a person's game or takes its rank, paused or not") {
  Harness window(person_launch(), {.screen = kUpright});
  const Timeline& timeline = window.session().timeline;
  const auto game = timeline.identity();
  for (const bool paused : {false, true}) {
    window.session().playback.set_paused(paused);
    for (const app::TouchKey& key : window.app().screens.top().touch_controls().keys) {
      window.session().playback.set_paused(paused);
      window.touch_key(key.command);
      if (app::Dialog* menu = window.app().dialogs.modal()) menu->close();
    }
  }
  CHECK(timeline.identity() == game);
  CHECK(timeline.ranked(0));
}

TEST_CASE("a tap on the menu opens a page and no more, and a swipe scrolls and chooses nothing") {
  Harness window(quick_launch(), {.screen = kSideways});
  const auto game = window.session().timeline.identity();
  const std::uint64_t version = window.session().timeline.version();
  window.touch_key("menu");
  window.draw(3);
  window.touch(menu_row(0));
  REQUIRE(window.app().dialogs.modal() != nullptr);
  window.swipe(menu_row(3), menu_row(0));
  CHECK(window_named("/rows").Scroll.y >= 3 * 51);
  window.swipe(menu_row(0), menu_row(4));
  window.draw(8);
  REQUIRE(window_named("/rows").Scroll.y == 0);
  CHECK(window.session().timeline.version() == version);
  CHECK_FALSE(ImGui::IsMousePosValid());

  window.touch(menu_row(0));
  CHECK(window.app().dialogs.modal() == nullptr);
  CHECK(window.session().timeline.player(0).hand.hand == Hand::mash);
  CHECK(window.session().timeline.identity() == game);
}

TEST_CASE("a thumb signs a score, reviews the game and drills its worst mistake, with a lever") {
  Harness window(quick_launch(), {.screen = kUpright});
  window.touch_key("free-play");
  window.finger(SDL_FINGERDOWN, off_lever(window, 0, 25), 1);
  REQUIRE(window.run_until([&] { return window.session().timeline.over(); }));
  window.finger(SDL_FINGERUP, {}, 1);
  REQUIRE(window.run_until([&] { return window.screen<app::NameEntryScreen>() != nullptr; }));
  window.draw(2);
  window.touch(window.layout().on_screen(app::wheel_place(2)).centre());
  window.touch(window.layout().pads[1].centre());
  window.touch_key("take-over");
  REQUIRE(window.screen<app::ScoresScreen>() != nullptr);
  CHECK(window.app().store.scores().entries().at(0).name == "CC-");

  SUBCASE("its row in the best ten plays it") {
    window.draw(2);
    window.touch(window.layout().on_screen(app::score_row(0)).centre());
    CHECK(window.session().timeline.driver(0) == Driver::movie);
  }
  SUBCASE("the coach") {
    window.draw();
    window.touch_key("review");
    const auto* review = window.screen<app::ReviewScreen>();
    REQUIRE(review != nullptr);
    REQUIRE(window.run_until([&] { return !review->job().running(); }));
    window.draw(2);
    CHECK(window.layout().panel.w == 0);
    CHECK(window_named("Coach sheet").ScrollMax.y > 0);
    window.touch_key("make-drill");
    REQUIRE(window.screen<app::DrillLesson>() != nullptr);
    window.draw();
    REQUIRE(window.run_until([&] { return window.view().person_playing(); }));
    window.finger(SDL_FINGERDOWN, off_lever(window, 25, 0), 1);
    window.run(2);
    CHECK(window.state().input.lever == Lever::right);
    CHECK(well_share(window) >= 0.45);
  }
}

TEST_CASE("prompts name the control in use") {
  Harness window;
  window.tap(SDLK_1);
  CHECK(window.notice() == "Insert a coin first: 5");
  VirtualPad pad;
  window.run();
  pad.button(SDL_CONTROLLER_BUTTON_START, true);
  window.run();
  CHECK(window.notice() == "Insert a coin first: BACK");
  window.tap(SDLK_d);
  window.touch(window.layout().picture.centre());
  window.touch_key("free-play");
  Harness::lose_focus();
  window.run();
  CHECK(contains(window.notice(), "RESUME goes on"));
}

TEST_CASE("the tour can be paused and stepped, and is seen only once it is finished or skipped") {
  const ScratchFolder folder;
  Launch launch = quick_launch();
  launch.tour = TourStart::if_unseen;
  {
    Harness window(launch, {.folder = folder.path()});
    const auto* tour = window.screen<app::TourScreen>();
    window.run(500);
    window.tap(SDLK_p);
    const TourTime paused = tour->time();
    window.run(50);
    REQUIRE(window.screen<app::TourScreen>() == tour);
    CHECK(tour->time().tick == paused.tick);
    window.tap(SDLK_f);
    CHECK(tour->time().frame() == paused.frame() + 1);
    window.tap(SDLK_BACKSPACE);
    CHECK(tour->time().frame() == paused.frame());
    window.tap(SDLK_f, KMOD_LSHIFT);
    CHECK(tour->time().shot == paused.shot + 1);
  }
  {
    Harness window(launch, {.screen = kUpright, .folder = folder.path()});
    REQUIRE(window.screen<app::TourScreen>() != nullptr);
    window.run(500);
    window.touch_key("pause");
    window.draw();
    CHECK(window.layout().picture.h > kUpright.y * 3 / 4);
    window.tap(SDLK_5);
    CHECK(window.app().cabinet.credits() == 1);
  }
  Harness window(launch, {.folder = folder.path()});
  CHECK(window.screen<app::TourScreen>() == nullptr);
}

TEST_CASE("what looks like a button is one: the invitation, the list of keys and the title") {
  Launch launch = quick_launch();
  launch.tour = TourStart::always;
  Harness window(launch);
  const auto click = [&](Point in_picture) {
    window.draw(2);
    window.click(window.layout().on_screen({in_picture.x, in_picture.y, 1, 1}).centre());
  };
  window.tap(SDLK_SPACE);
  window.run(20);
  click({56, 74});
  CHECK(window.session().timeline.player(0).hand.hand == Hand::mash);
  click({264, 190});
  REQUIRE(window.session().playback.paused());

  window.draw(2);
  const Rect keys = window.layout().key_list;
  window.click({keys.x + 18, keys.y + 14});
  CHECK(window.session().timeline.player(0).hand.hand == Hand::human);

  window.command("title");
  click(app::kTitlePlate.centre());
  CHECK(window.app().cabinet.credits() == 1);
  click(app::kTitlePlate.centre());
  CHECK(window.view().person_playing());
}

TEST_CASE("the deck's own lever and buttons take fingers, and a tap on the AI's switches hands") {
  Harness window;
  window.draw(2);
  const auto on_deck = [&](Point at) {
    return window.layout().on_screen({at.x, kPictureHeight + at.y, 1, 1}).centre();
  };
  const ControlPlaces places = deck_controls(0, 1);
  window.touch(on_deck(places.lever));
  CHECK(window.session().timeline.player(0).hand.hand == Hand::mash);
  window.tap(SDLK_RETURN);
  window.finger(SDL_FINGERDOWN, on_deck({places.lever.x + 14, places.lever.y}), 1);
  window.finger(SDL_FINGERDOWN, on_deck(places.buttons[2]), 2);
  window.run();
  CHECK(window.state().input == Input{Lever::right, kButtonC});
}

}  // namespace
}  // namespace yokotame::test
