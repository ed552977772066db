#pragma once

#include <map>
#include <span>

#include "app/commands/commands.hpp"

namespace yokotame::app {

struct PadButton {
  bool known = true;  ///< SDL has a layout for the pad, and `index` is one of its own buttons.
  int index = 0;

  auto operator<=>(const PadButton&) const = default;
};

/// SDL's name, such as "leftshoulder", or on any other stick a number from 1.
std::string button_name(PadButton button);

/// Which buttons do what, on every pad. A button has one command at most, of those that have a
/// Command::pad_name. They are 1P's, and a pad that plays as 2P does 2P's.
class PadMap {
 public:
  explicit PadMap(const Commands& commands) : commands_(commands) {}

  /// Refuses unknown names, and a button given twice.
  BindingCheck checker() const;
  /// Goes back to the usual buttons, changed by `bindings`, which have passed a checker().
  void load(std::span<const Binding> bindings);
  /// What differs from the usual buttons.
  std::vector<Binding> bindings() const;

  /// Null if it has none.
  const Command* command_of(PadButton button) const;
  std::vector<PadButton> buttons(const Command& command) const;
  void bind(PadButton button, const Command* command) { given_[button] = command; }

 private:
  const Command* command_named(std::string_view name) const;

  const Commands& commands_;
  std::map<PadButton, const Command*> given_;
};

}  // namespace yokotame::app
