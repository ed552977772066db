#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/input/actions.hpp"
#include "formats/settings.hpp"

namespace yokotame::app {

struct PadButton {
  bool known = true;  ///< SDL has a layout for the pad, and `index` is one of its own buttons.
  int index = 0;

  auto operator<=>(const PadButton&) const = default;
};

/// SDL's name, such as "leftshoulder", or on any other stick a number from 1.
std::string button_name(PadButton button);

/// What a button can be given to. The actions are 1P's, and a pad that plays as 2P does 2P's.
struct PadJob {
  std::string_view name;  ///< In the settings file.
  const char* label;
  Action action;
};

inline constexpr auto kPadJobs = std::to_array<PadJob>({
    {"left", "Left", Action::p1_left},
    {"right", "Right", Action::p1_right},
    {"down", "Down", Action::p1_down},
    {"up", "Up", Action::p1_up},
    {"a", "Button A", Action::p1_a},
    {"b", "Button B", Action::p1_b},
    {"c", "Button C", Action::p1_c},
    {"coin", "Insert a coin", Action::coin},
    {"start", "Start or pause", Action::start_1},
    {"take-over", "Take over or hand back", Action::take_over},
    {"hints", "Hints", Action::hints},
});

/// Which buttons do what, on every pad. A button has one action at most.
class PadMap {
 public:
  /// The usual buttons, changed by `bindings`, which have passed a checker().
  explicit PadMap(std::span<const Binding> bindings = {});

  /// Refuses unknown names, and a button given twice.
  static BindingCheck checker();

  std::optional<Action> action_of(PadButton button) const;
  std::vector<PadButton> buttons(Action action) const;

  void bind(PadButton button, std::optional<Action> action) { actions_[button] = action; }
  /// What differs from the usual buttons.
  std::vector<Binding> bindings() const;

 private:
  std::map<PadButton, std::optional<Action>> actions_;
};

}  // namespace yokotame::app
