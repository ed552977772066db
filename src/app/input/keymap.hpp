#pragma once

#include <SDL_keyboard.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/input/actions.hpp"
#include "app/input/key_layout.hpp"
#include "formats/settings.hpp"
#include "platform/host.hpp"

namespace yokotame::app {

/// Which keys do what. A key has one action at most.
class Keymap {
 public:
  /// The usual keys, changed by `bindings`, which have passed a checker(). In a browser, which
  /// keeps some keys for itself, others take their place.
  explicit Keymap(std::span<const Binding> bindings = {}, bool in_browser = host().keeps_keys);

  /// Refuses unknown names, reserved keys, a key given twice and a third key for one action.
  static BindingCheck checker();

  const KeyPair& keys(Action action) const { return keys_[static_cast<int>(action)]; }
  std::optional<Action> action_of(SDL_Keycode key) const;
  /// The action's first key that this keyboard can give, or SDLK_UNKNOWN.
  SDL_Keycode usable_key(Action action, const KeyLayout& layout = SDL_GetKeyFromScancode) const;
  /// Its label, with Shift if asked, or nothing.
  std::string shortcut(Action action, bool shifted = false) const;

  /// Gives `key` to the action as its first or second, and takes it from any other.
  void bind(Action action, int slot, SDL_Keycode key);
  /// What differs from the usual keys.
  std::vector<Binding> bindings() const;

 private:
  std::array<KeyPair, kActions.size()> usual_{};
  std::array<KeyPair, kActions.size()> keys_{};
};

/// Escape, Shift, Alt and the save-state keys have fixed meanings. A few rare keys have no name
/// that the settings file could hold.
bool is_reserved(SDL_Keycode key);

/// What the settings file calls a key.
std::string key_name(SDL_Keycode key);
/// Such as "Ctrl+R".
std::string shortcut_of(Command command);

}  // namespace yokotame::app
