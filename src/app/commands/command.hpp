#pragma once

#include <SDL_keycode.h>

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/commands/stick.hpp"
#include "text/message.hpp"

namespace yokotame::app {

/// A command's keys; SDLK_UNKNOWN is none.
using KeyPair = std::array<SDL_Keycode, 2>;

/// A key with any of KMOD_CTRL, KMOD_SHIFT and KMOD_ALT.
struct Chord {
  SDL_Keycode key = SDLK_UNKNOWN;
  int modifiers = KMOD_NONE;

  bool operator==(const Chord&) const = default;
};

/// What a command acts on, and so which screens it closes first.
enum class Scope : std::uint8_t {
  window,   ///< No game. Every screen stays.
  session,  ///< The game on show, be it the user's or a lesson's. A screen with no game is closed.
  game,     ///< The user's own game. Every screen over that is closed.
};

/// What a stray press would do to a game that is being played for the best ten.
enum class Risk : std::uint8_t {
  none,
  aids,      ///< It takes the game out of the table, unless that has ended.
  replaces,  ///< It is for watching the AI, and may put another game in the place of this one.
};

struct PlayerSwitch {
  int player = 0;
  Switch which = Switch::left;
};

/// One row of the table. Keys, pads, touch, menus, Help and rebinding all read it.
struct Command {
  std::string id;  ///< Also its name in the settings file.
  Message label;

  KeyPair keys{};  ///< The usual ones. A command that has any can be given others.
  std::optional<KeyPair> browser_keys{};  ///< In their place, if a browser keeps them for itself.
  std::string_view shift_of{};            ///< Its key is Shift with that of this other command.
  std::vector<Chord> chords{};  ///< Fixed keys. Of rows that share one, the last enabled has it.
  std::string_view pad_name{};  ///< What the settings file calls it, if a pad's button can have it.
  Message touch_label{};        ///< On its key of a touch screen, if a screen gives it one.

  Scope scope = Scope::window;
  Risk risk = Risk::none;
  bool repeats = false;  ///< While its key is held.

  std::function<bool()> enabled{};         ///< Always, if empty.
  std::function<std::string()> refusal{};  ///< Why it is not, for whoever presses its key.
  std::function<bool()> checked{};
  std::function<std::string()> caption{};  ///< Its menu item's words, if they change.

  // It does one of these three, unless only a screen gives it a meaning.
  std::optional<PlayerSwitch> holds{};
  std::function<void()> draw{};  ///< Draws widgets in the place of a menu item.
  std::function<void()> run{};

  std::function<void()> release{};  ///< Its key has come up.

  bool rebindable() const { return keys[0] != SDLK_UNKNOWN; }
};

}  // namespace yokotame::app
