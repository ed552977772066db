#include <doctest/doctest.h>

#include "app/harness.hpp"

namespace yokotame::test {
namespace {

bool overlap(Rect a, Rect b) {
  return std::max(a.x, b.x) < std::min(a.right(), b.right()) &&
         std::max(a.y, b.y) < std::min(a.bottom(), b.bottom());
}

/// Whether every part is inside the window, and clear of the others.
bool is_tidy(const app::Layout& layout, Point window) {
  const std::array parts = {layout.menu,     layout.picture, layout.deck,
                            layout.key_list, layout.panel,   layout.pads[0],
                            layout.pads[1],  layout.sheet,   layout.key_block};
  return std::ranges::all_of(parts, [&](Rect part) {
    return part.x >= 0 && part.y >= 0 && part.w >= 0 && part.h >= 0 && part.right() <= window.x &&
           part.bottom() <= window.y &&
           std::ranges::count_if(parts, [&](Rect other) { return overlap(part, other); }) <= 1;
  });
}

TEST_CASE("the picture fills the height of each common window") {
  for (const Point window : {Point{1280, 650}, {1366, 768}, {1920, 1080}, {3840, 2160}}) {
    CAPTURE(window.x);
    const float ui_scale = app::ui_scale_for({}, window);
    for (const Settings& shown :
         {Settings{}, {.panel = false}, {.panel = false, .key_list = false}}) {
      const app::Layout layout = app::lay_out(window, shown, ui_scale);
      CHECK(is_tidy(layout, window));
      const int used =
          layout.menu.h + layout.picture.h + layout.deck.h + (shown.panel ? layout.key_list.h : 0);
      CHECK(window.y - used <= 5);
      CHECK(std::abs(layout.picture.w * kPictureHeight - layout.picture.h * kPictureWidth) <
            kPictureHeight);
      CHECK((layout.key_list.h > 0) == shown.key_list);
      CHECK((layout.panel.w >= kMinPanelWidth * ui_scale) == shown.panel);
    }
    const app::Layout whole = app::lay_out(window, {.whole_scale = true}, ui_scale);
    CHECK(is_tidy(whole, window));
    CHECK(whole.picture.w % kPictureWidth == 0);
  }
}

TEST_CASE("no parts overlap in a window of any shape") {
  int untidy = 0;
  for (int width = 400; width < 2000; width += 157) {
    for (int height = 310; height < 1500; height += 131) {
      for (int kind = 0; kind < 16; ++kind) {
        const auto bit = [&](int index) { return (kind >> index & 1) != 0; };
        const Settings shown = {.panel = bit(0), .key_list = bit(1), .whole_scale = bit(2)};
        const app::Layout layout =
            app::lay_out({width, height}, shown, 1, bit(3) ? 400 : kPictureWidth);
        untidy += is_tidy(layout, {width, height}) ? 0 : 1;
      }
    }
  }
  CHECK(untidy == 0);
}

TEST_CASE("the window opens as large as suits the screen") {
  for (const auto& [screen, least_scale] : {std::pair(Point{1024, 768}, 2.0),
                                            {{1280, 650}, 1.75},
                                            {{1366, 768}, 2},
                                            {{1920, 1080}, 3},
                                            {{2560, 1440}, 4},
                                            {{3840, 2160}, 6}}) {
    const float ui_scale = app::ui_scale_for({}, screen);
    const Point size = app::first_window_size(screen, {}, ui_scale);
    CHECK((size.x <= screen.x && size.y < screen.y));
    CHECK(app::lay_out(size, {}, ui_scale).scale >= least_scale);
  }
}

TEST_CASE("a screen of twice the density has the same layout in twice the pixels") {
  const float ui_scale = app::ui_scale_for({}, {1440, 900}, 2);
  CHECK(ui_scale == 2);
  CHECK(app::ui_scale_for({.ui_scale = 150}, {1440, 900}, 2) == 3);
  const app::Layout plain = app::lay_out({1440, 900}, {}, 1);
  const app::Layout dense = app::lay_out({2880, 1800}, {}, ui_scale);
  CHECK(dense.menu.h == 2 * plain.menu.h);
  CHECK(dense.key_list.h == 2 * plain.key_list.h);
  CHECK(dense.scale == doctest::Approx(2 * plain.scale).epsilon(0.01));
}

TEST_CASE("on a touch screen of any size, no parts overlap and every key is a finger wide") {
  int untidy = 0;
  int small = 0;
  for (const Point screen : {Point{320, 568}, {390, 664}, {390, 844}, {430, 932}, {820, 1180}}) {
    for (int kind = 0; kind < 2 * 2 * 2 * 3 * 4; ++kind) {
      const int density = kind % 2 == 0 ? 1 : 3;
      const Point upright = {screen.x * density, screen.y * density};
      const Point window = kind / 2 % 2 == 0 ? upright : Point{upright.y, upright.x};
      const bool pads = kind / 4 % 2 == 1;
      const std::array keys = {2, 4, 5, pads ? 3 : 8};
      const app::TouchControls controls = {std::vector<app::TouchKey>(keys[kind / 24]), pads,
                                           static_cast<app::Sheet>(kind / 8 % 3)};
      const app::PictureShape shape = {.least_width =
                                           app::is_narrow(window, controls) ? 126 : kPictureWidth};
      const app::Layout layout =
          app::lay_out_for_touch(window, static_cast<float>(density), shape, controls, true);
      untidy += is_tidy(layout, window) && layout.keys.size() == controls.keys.size() ? 0 : 1;
      small += static_cast<int>(std::ranges::count_if(layout.keys, [&](Rect key) {
        return std::min(key.w, key.h) < app::kLeastTarget * density;
      }));
    }
  }
  CHECK(untidy == 0);
  CHECK(small == 0);
}

TEST_CASE("at a scale that is not whole, the middle of every pixel has its own colour") {
  Harness window(quick_launch(15), {.screen = {1366, 900}});
  window.pause_at(60);
  CHECK(window.layout().scale > 2.5);
  CHECK(window.layout().scale < 2.9);
  for (int step = 0; step < 2; ++step) {
    window.tap(SDLK_f);
    CHECK(window.picture() == window.app().screens.top().draw().picture);
  }
}

TEST_CASE("dragging the split moves it and is saved, and a double click puts it back") {
  Harness window;
  window.tap(SDLK_p);
  window.draw(2);
  const Rect before = window.layout().panel;
  window.drag({before.x, 300}, {before.x - 200, 300});
  CHECK(window.layout().panel.x == before.x - 200);
  CHECK(window.layout().picture.right() <= before.x - 200);
  window.draw();
  CHECK(contains(contents_of(window.app().store.folder.path("settings.txt")), "panel-width: 840"));
  window.click({before.x - 200, 300});
  window.click({before.x - 200, 300});
  CHECK(window.layout().panel == before);
}

}  // namespace
}  // namespace yokotame::test
