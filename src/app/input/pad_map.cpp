#include "app/input/pad_map.hpp"

#include <SDL_gamecontroller.h>

#include <set>

#include "game/names.hpp"

namespace yokotame::app {
namespace {

constexpr std::string_view kNoCommand = "none";
constexpr int kMostStickButtons = 256;

constexpr auto kUsualPad = std::to_array<std::pair<int, std::string_view>>({
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "left"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "right"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "down"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, "up"},
    {SDL_CONTROLLER_BUTTON_A, "a"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "a"},
    {SDL_CONTROLLER_BUTTON_B, "b"},
    {SDL_CONTROLLER_BUTTON_Y, "b"},
    {SDL_CONTROLLER_BUTTON_X, "c"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "c"},
    {SDL_CONTROLLER_BUTTON_BACK, "coin"},
    {SDL_CONTROLLER_BUTTON_START, "start"},
});

/// Arcade encoders number six play buttons first, with coin and start at 6 and 7 or at 8 and 9.
constexpr std::array kUsualStick = {"a", "b", "c", "a", "b", "c", "coin", "start", "coin", "start"};

std::optional<PadButton> button_named(std::string_view name) {
  for (const bool known : {true, false}) {
    for (int index = 0; index < (known ? SDL_CONTROLLER_BUTTON_MAX : kMostStickButtons); ++index) {
      if (equal_ignoring_case(button_name({known, index}), name)) return PadButton{known, index};
    }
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

const Command* PadMap::command_named(std::string_view name) const {
  for (const Command* row : commands_.rows()) {
    if (!row->pad_name.empty() && equal_ignoring_case(row->pad_name, name)) return row;
  }
  return nullptr;
}

BindingCheck PadMap::checker() const {
  return [this, taken = std::set<PadButton>()](
             const Binding& binding) mutable -> std::optional<std::string> {
    if (command_named(binding.action) == nullptr &&
        !equal_ignoring_case(binding.action, kNoCommand)) {
      std::string names;
      for (const Command* row : commands_.rows()) {
        if (!row->pad_name.empty()) names.append(row->pad_name).append(", ");
      }
      return tr("unknown action; a pad's actions are {names}",
                {{"names", names.append(kNoCommand)}});
    }
    const auto button = button_named(binding.key);
    if (!button)
      return tr("unknown button; use a name such as x, start or leftshoulder, or a number");
    if (taken.insert(*button).second) return std::nullopt;
    return tr("button {button} is given twice", {{"button", button_name(*button)}});
  };
}

void PadMap::load(std::span<const Binding> bindings) {
  given_.clear();
  for (const auto& [index, name] : kUsualPad) bind({true, index}, command_named(name));
  for (int index = 0; index < std::ssize(kUsualStick); ++index)
    bind({false, index}, command_named(kUsualStick[index]));
  for (const Binding& binding : bindings)
    bind(button_named(binding.key).value(), command_named(binding.action));
}

std::vector<Binding> PadMap::bindings() const {
  PadMap usual(commands_);
  usual.load({});
  std::vector<Binding> changed;
  for (const auto& [button, command] : given_) {
    if (command == usual.command_of(button)) continue;
    changed.push_back(
        {std::string(command != nullptr ? command->pad_name : kNoCommand), button_name(button)});
  }
  return changed;
}

const Command* PadMap::command_of(PadButton button) const {
  const auto found = given_.find(button);
  return found == given_.end() ? nullptr : found->second;
}

std::vector<PadButton> PadMap::buttons(const Command& command) const {
  std::vector<PadButton> found;
  for (const auto& [button, given] : given_) {
    if (given == &command) found.push_back(button);
  }
  return found;
}

}  // namespace yokotame::app
