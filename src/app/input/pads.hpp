#pragma once

#include <SDL.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/input/pad_map.hpp"
#include "app/input/stick.hpp"

namespace yokotame::app {

/// Gamepads and arcade sticks, which may come and go. Each joins the player who has fewer.
class Pads {
 public:
  /// What an event asks for, beyond moving a stick.
  struct Outcome {
    std::optional<Action> action{};
    std::string notice{};
  };

  /// Takes its buttons from `saved`, and keeps that up to date.
  Pads(std::span<Stick, kPlayers> sticks, std::vector<Binding>& saved);
  Pads(const Pads&) = delete;
  Pads& operator=(const Pads&) = delete;
  ~Pads();

  /// Ignores events that are not a pad's.
  Outcome handle(const SDL_Event& event);

  /// Such as "1P: Arcade Stick", for each pad.
  std::vector<std::string> descriptions() const;

  /// Those that do `action` on the kinds of pad that are plugged in.
  std::vector<PadButton> buttons(Action action) const;
  /// The next button to be pressed goes to this action.
  void rebind(std::optional<Action> action) { rebinding_ = action; }
  std::optional<Action> rebinding() const { return rebinding_; }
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

  Outcome plug_in(int device);
  Outcome unplug(SDL_JoystickID id);
  /// The pad, if it is one whose layout is `known`, or not.
  Pad* find(SDL_JoystickID id, bool known);
  void set(const Pad& pad, int part, Switch which, bool down);
  Outcome on_button(const Pad* pad, int button, bool down);
  void on_axis(Pad* pad, int axis, int value);
  void on_hat(const Pad* pad, Uint8 value);
  static void close(const Pad& pad);

  std::span<Stick, kPlayers> sticks_;
  std::vector<Binding>& saved_;
  PadMap map_;
  std::optional<Action> rebinding_;
  std::vector<Pad> pads_;
};

}  // namespace yokotame::app
