#pragma once

#include <span>

#include "app/commands/command.hpp"
#include "app/commands/key_layout.hpp"
#include "formats/settings.hpp"
#include "platform/host.hpp"

namespace yokotame::app {

/// The keys of the commands that can be rebound, by their ids. A key has one command at most.
class Keymap {
 public:
  explicit Keymap(bool in_browser = host().keeps_keys) : in_browser_(in_browser) {}

  /// Gives a command its usual keys, if it has any.
  void add(const Command& command);
  /// Refuses unknown names, reserved keys, a key given twice and a third key for one command.
  BindingCheck checker() const;
  /// Goes back to the usual keys, changed by `bindings`, which have passed a checker().
  void load(std::span<const Binding> bindings);
  /// What differs from the usual keys.
  std::vector<Binding> bindings() const;

  const KeyPair& keys(std::string_view id) const { return entries_[index_of(id).value()].keys; }
  /// Empty if the key has none.
  std::string_view command_of(SDL_Keycode key) const;
  /// The command's first key that this keyboard can give, or SDLK_UNKNOWN.
  SDL_Keycode usable_key(std::string_view id, const KeyLayout& layout = system_layout) const;
  /// Gives `key` to the command as its first or second, and takes it from any other.
  void bind(std::string_view id, int slot, SDL_Keycode key);

 private:
  struct Entry {
    std::string id;
    KeyPair usual;
    KeyPair keys = usual;
  };

  std::optional<std::size_t> index_of(std::string_view id) const;

  bool in_browser_;
  std::vector<Entry> entries_;
};

/// Escape, Shift, Alt and the save-state keys have fixed meanings. A few rare keys have no name
/// that the settings file could hold.
bool is_reserved(SDL_Keycode key);

}  // namespace yokotame::app
