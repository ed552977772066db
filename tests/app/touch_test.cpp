#include <doctest/doctest.h>

#include "app/harness.hpp"
#include "art/picture/thumb_pads.hpp"

namespace yokotame::test {
namespace {

/// A point of a pad, in the window.
Point on_pad(Harness& window, int pad, Point at) {
  const Rect area = window.layout().pads[pad];
  const Point size = pad_size(area);
  return {area.x + at.x * area.w / size.x, area.y + at.y * area.h / size.y};
}

void touch_key(Harness& window, int pad, int key) {
  const Point size = pad_size(window.layout().pads[pad]);
  window.touch(on_pad(window, pad, pad_key_rect(size, key).centre()));
}

TEST_CASE("on a phone, fingers switch hands, pause and step, and two thumbs play") {
  for (const Point screen : {Point{390, 844}, {844, 390}}) {
    CAPTURE(screen.x);
    Harness window(quick_launch(), {.screen = screen});
    window.draw(2);
    const Timeline& timeline = window.session().timeline;
    touch_key(window, 0, 0);
    CHECK(timeline.player(0).hand.hand == Hand::mash);
    touch_key(window, 1, 1);
    CHECK(window.session().playback.paused());
    const std::int64_t frame = timeline.frame();
    touch_key(window, 1, 3);
    CHECK(timeline.frame() == frame + 1);
    touch_key(window, 1, 2);
    CHECK(timeline.frame() == frame);
    CHECK(window.layout().panel.w == 0);

    touch_key(window, 1, 0);
    REQUIRE(window.view().person_playing());
    const ControlPlaces places = pad_controls(pad_size(window.layout().pads[0]));
    const auto lever = [&](int right, int down) {
      return on_pad(window, 0, {places.lever.x + right, places.lever.y + down});
    };
    window.finger(SDL_FINGERDOWN, lever(-25, 0), 1);
    window.run(9);
    window.finger(SDL_FINGERMOTION, lever(-20, 22), 1);
    window.finger(SDL_FINGERDOWN, on_pad(window, 1, places.buttons[1]), 2);
    window.run();
    CHECK(window.state().input == Input{Lever::left, kButtonB});
    CHECK(window.state().held == 10);
    window.finger(SDL_FINGERMOTION, lever(0, 25), 1);
    window.finger(SDL_FINGERUP, {}, 2);
    window.run();
    CHECK(window.state().input == Input{Lever::down});
    window.finger(SDL_FINGERUP, {}, 1);
    touch_key(window, 0, 1);
    CHECK(window.state().input == Input{});
    CHECK(timeline.wells() == 1);
  }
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
