#pragma once

#include <SDL_events.h>

#include <vector>

#include "app/input/finger_pointer.hpp"
#include "app/screens/screen.hpp"

namespace yokotame::app {

/// Fingers, and the mouse, on the picture, the deck, the keys and the thumb pads.
class Touch {
 public:
  Touch(Commands& commands, ScreenStack& screens) : commands_(commands), screens_(screens) {}

  /// `window` is the window's size. A mouse's event must be in the same pixels.
  void handle(const SDL_Event& event, const Layout& layout, Point window);

  /// The keys of the top screen, at `pixel` of the window's pixels to one of theirs.
  Canvas draw_keys(const Layout& layout, float pixel) const;

  /// It has the finger that is on one of ImGui's windows.
  FingerPointer pointer;

 private:
  /// A finger stays with what it went down on, wherever it then slides.
  struct Finger {
    enum class On : std::uint8_t { lever, buttons, key, pointer };

    Stick::Source source = 0;
    On on = On::key;
    ControlPlaces places{};  ///< In the window's pixels.
    int dead_zone = 0;
    int player = 0;
    std::string_view command{};
    std::optional<Switch> held{};
  };

  /// Returns whether there was anything of its own at that place.
  bool press(Finger finger, Point at, const Layout& layout);
  void press_pad(Finger finger, Point at, int pad, Rect area);
  void press_deck(Finger finger, Point at, const Layout& layout);
  void move(Stick::Source source, Point at);
  void steer(Finger& finger, Point at);
  void release(Stick::Source source);

  Commands& commands_;
  ScreenStack& screens_;
  std::vector<Finger> fingers_;
};

}  // namespace yokotame::app
