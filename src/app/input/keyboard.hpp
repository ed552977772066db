#pragma once

#include <SDL_events.h>

#include "app/screens/screen.hpp"

namespace yokotame::app {

/// Finds the command for each key.
class Keyboard {
 public:
  Keyboard(Commands& commands, ScreenStack& screens) : commands_(commands), screens_(screens) {}

  /// While the user is `typing` in a text field or a dialog, only releases count.
  void handle(SDL_Event event, bool typing);

  /// Puts another layout in the place of the system's.
  void set_layout(KeyLayout layout) { layout_ = std::move(layout); }

  /// While this is set, it gets each key in the place of the commands.
  std::function<void(SDL_Keycode)> capture;

 private:
  SDL_Keycode resolve(const SDL_Keysym& pressed) const;
  const Command* command_for(Chord chord) const;
  void press(SDL_Keycode key, int modifiers);
  void release(SDL_Keycode key);

  Commands& commands_;
  ScreenStack& screens_;
  KeyLayout layout_ = system_layout;
  /// A Ctrl key that is down, and will count as a button unless a command follows.
  std::optional<SDL_Keycode> undecided_control_;
};

}  // namespace yokotame::app
