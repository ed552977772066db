#pragma once

#include <SDL.h>

#include <string>
#include <vector>

#include "app/input/pad_map.hpp"

namespace yokotame::app {

/// Gamepads and arcade sticks, which may come and go. Each joins the player who has fewer.
class Pads {
 public:
  /// It keeps `saved` up to date.
  Pads(Commands& commands, std::vector<Binding>& saved, Notices& notices);
  Pads(const Pads&) = delete;
  Pads& operator=(const Pads&) = delete;
  ~Pads();

  BindingCheck checker() const { return map_.checker(); }
  /// Takes its buttons from the settings.
  void load() { map_.load(saved_); }

  /// Ignores events that are not a pad's.
  void handle(const SDL_Event& event);

  /// Such as "1P: Arcade Stick", for each pad.
  std::vector<std::string> descriptions() const;

  /// Those that do `command` on the kinds of pad that are plugged in.
  std::vector<PadButton> buttons(const Command& command) const;
  /// The next button to be pressed goes to this command, unless it is null.
  void rebind(const Command* command) { rebinding_ = command; }
  const Command* rebinding() const { return rebinding_; }
  void unbind(PadButton button);
  void restore_buttons();

 private:
  struct Pad {
    SDL_JoystickID id = 0;
    int player = 0;
    std::string name;
    SDL_GameController* controller = nullptr;  ///< Null if SDL does not know the pad's layout.
    SDL_Joystick* joystick = nullptr;
    std::array<int, 2> tilt{};  ///< -1, 0 or 1 for each axis.
  };

  void plug_in(int device);
  void unplug(SDL_JoystickID id);
  /// The pad, if it is one whose layout is `known`, or not.
  Pad* find(SDL_JoystickID id, bool known);
  void set(const Pad& pad, int part, Switch which, bool down);
  void on_button(const Pad* pad, int button, bool down);
  void on_axis(Pad* pad, int axis, int value);
  void on_hat(const Pad* pad, Uint8 value);
  static void close(const Pad& pad);

  Commands& commands_;
  std::vector<Binding>& saved_;
  Notices& notices_;
  PadMap map_{commands_};
  const Command* rebinding_ = nullptr;
  std::vector<Pad> pads_;
};

}  // namespace yokotame::app
