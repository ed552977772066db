#pragma once

#include <SDL_events.h>

#include <vector>

#include "app/screens/screen.hpp"

namespace yokotame::app {

/// Fingers on the picture, the deck and the thumb pads.
class Touch {
 public:
  Touch(Commands& commands, ScreenStack& screens) : commands_(commands), screens_(screens) {}

  /// `window` is the window's size. A finger that goes down on something `covered`, such as a menu,
  /// is left to that.
  void handle(const SDL_Event& event, const Layout& layout, Point window,
              const std::function<bool(Point)>& covered);

  /// Pad 0 has the lever, and pad 1 the buttons.
  Canvas draw_pad(int pad, Rect area, const WellView& controls) const;

 private:
  /// A finger stays with what it went down on, wherever it then slides.
  struct Finger {
    enum class On : std::uint8_t { lever, buttons, key };

    Stick::Source source = 0;
    On on = On::key;
    ControlPlaces places{};  ///< In the window's pixels.
    int dead_zone = 0;
    int player = 0;
    int key = 0;  ///< Counted through both pads.
    std::optional<Switch> held{};
  };

  void press(Finger finger, Point at, const Layout& layout);
  void press_pad(Finger finger, Point at, int pad, Rect area);
  void press_deck(Finger finger, Point at, const Layout& layout);
  void begin_steering(const Finger& finger, Point at);
  void steer(Finger& finger, Point at);
  void release(Stick::Source source);

  Commands& commands_;
  ScreenStack& screens_;
  std::vector<Finger> fingers_;
};

}  // namespace yokotame::app
