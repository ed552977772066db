#pragma once

#include <SDL.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/controls/stick.hpp"

namespace yokotame::app {

/// Gamepads and arcade sticks, which may come and go. Each joins the player who has fewer.
class Pads {
 public:
  /// What an event asks for, beyond moving a stick.
  struct Outcome {
    std::optional<Action> action{};
    std::string notice{};
  };

  explicit Pads(std::span<Stick, kPlayers> sticks);
  Pads(const Pads&) = delete;
  Pads& operator=(const Pads&) = delete;
  ~Pads();

  /// Ignores events that are not a pad's.
  Outcome handle(const SDL_Event& event);

  /// Such as "1P: Arcade Stick", for each pad.
  std::vector<std::string> descriptions() const;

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
  std::vector<Pad> pads_;
};

}  // namespace yokotame::app
