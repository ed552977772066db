#include "app/input/pad_map.hpp"

#include <SDL_gamecontroller.h>

#include <algorithm>
#include <set>

#include "game/names.hpp"

namespace yokotame::app {
namespace {

constexpr std::string_view kNoJob = "none";
constexpr int kMostStickButtons = 256;

constexpr auto kUsualPad = std::to_array<std::pair<int, Action>>({
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Action::p1_left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Action::p1_right},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Action::p1_down},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Action::p1_up},
    {SDL_CONTROLLER_BUTTON_A, Action::p1_a},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Action::p1_a},
    {SDL_CONTROLLER_BUTTON_B, Action::p1_b},
    {SDL_CONTROLLER_BUTTON_Y, Action::p1_b},
    {SDL_CONTROLLER_BUTTON_X, Action::p1_c},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Action::p1_c},
    {SDL_CONTROLLER_BUTTON_BACK, Action::coin},
    {SDL_CONTROLLER_BUTTON_START, Action::start_1},
});

/// Arcade encoders number six play buttons first, with coin and start at 6 and 7 or at 8 and 9.
constexpr std::array kUsualStick = {Action::p1_a, Action::p1_b,   Action::p1_c, Action::p1_a,
                                    Action::p1_b, Action::p1_c,   Action::coin, Action::start_1,
                                    Action::coin, Action::start_1};

std::optional<PadButton> button_named(std::string_view name) {
  for (const bool known : {true, false}) {
    for (int index = 0; index < (known ? SDL_CONTROLLER_BUTTON_MAX : kMostStickButtons); ++index) {
      if (equal_ignoring_case(button_name({known, index}), name)) return PadButton{known, index};
    }
  }
  return std::nullopt;
}

std::optional<Action> job_named(std::string_view name) {
  for (const PadJob& job : kPadJobs) {
    if (equal_ignoring_case(job.name, name)) return job.action;
  }
  return std::nullopt;
}

}  // namespace

std::string button_name(PadButton button) {
  if (!button.known) return std::to_string(button.index + 1);
  const char* name =
      SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button.index));
  return name == nullptr ? "?" : name;
}

PadMap::PadMap(std::span<const Binding> bindings) {
  for (const auto& [index, action] : kUsualPad) bind({true, index}, action);
  for (int index = 0; index < std::ssize(kUsualStick); ++index)
    bind({false, index}, kUsualStick[index]);
  for (const Binding& binding : bindings)
    bind(button_named(binding.key).value(), job_named(binding.action));
}

BindingCheck PadMap::checker() {
  return [taken =
              std::set<PadButton>()](const Binding& binding) mutable -> std::optional<std::string> {
    if (!job_named(binding.action) && !equal_ignoring_case(binding.action, kNoJob)) {
      std::string names;
      for (const PadJob& job : kPadJobs) names.append(job.name).append(", ");
      return "unknown action; a pad's actions are " + names.append(kNoJob);
    }
    const auto button = button_named(binding.key);
    if (!button) return "unknown button; use a name such as x, start or leftshoulder, or a number";
    if (!taken.insert(*button).second) return "button " + button_name(*button) + " is given twice";
    return std::nullopt;
  };
}

std::optional<Action> PadMap::action_of(PadButton button) const {
  const auto found = actions_.find(button);
  return found == actions_.end() ? std::nullopt : found->second;
}

std::vector<PadButton> PadMap::buttons(Action action) const {
  std::vector<PadButton> found;
  for (const auto& [button, given] : actions_) {
    if (given == action) found.push_back(button);
  }
  return found;
}

std::vector<Binding> PadMap::bindings() const {
  const PadMap usual;
  std::vector<Binding> changed;
  for (const auto& [button, action] : actions_) {
    if (action == usual.action_of(button)) continue;
    const std::string_view job =
        action ? std::ranges::find(kPadJobs, *action, &PadJob::action)->name : kNoJob;
    changed.push_back({std::string(job), button_name(button)});
  }
  return changed;
}

}  // namespace yokotame::app
