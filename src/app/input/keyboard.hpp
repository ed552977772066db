#pragma once

#include <SDL_events.h>

#include "app/input/step_repeat.hpp"

namespace yokotame::app {

/// Sends each key to a stick, an action or a fixed command.
class Keyboard {
 public:
  /// A place in the keymap that waits for a key.
  struct Slot {
    Action action;
    int index;

    bool operator==(const Slot&) const = default;
  };

  explicit Keyboard(App& app) : app_(app) {}

  /// While the user is `typing` in a text field or a dialog, only releases count.
  void handle(const SDL_Event& event, bool typing);
  /// Repeats a step key that is held.
  void advance(int ticks) { repeat_.advance(app_, ticks); }
  /// Puts another layout in the place of the system's.
  void set_layout(KeyLayout layout) { layout_ = std::move(layout); }

  /// The next key goes to this slot. Delete empties it, and Escape leaves it.
  void rebind(std::optional<Slot> slot) { rebinding_ = slot; }
  const std::optional<Slot>& rebinding() const { return rebinding_; }

 private:
  SDL_Keycode resolve(const SDL_Keysym& pressed) const;
  void press(SDL_Keycode key, int modifiers);
  void press_switch(Action action, SDL_Keycode key);
  bool leaves_tour(SDL_Keycode key, int modifiers);
  void release(SDL_Keycode key);
  void release_all();
  void finish_rebinding(SDL_Keycode key);
  bool press_fixed(SDL_Keycode key, int modifiers);
  bool press_with_control(SDL_Keycode key, bool shifted);

  App& app_;
  std::optional<Slot> rebinding_;
  KeyLayout layout_ = SDL_GetKeyFromScancode;
  StepRepeat repeat_;
  /// A Ctrl key that is down, and will count as a button unless a command follows.
  std::optional<SDL_Keycode> undecided_control_;
};

}  // namespace yokotame::app
