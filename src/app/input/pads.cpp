#include "app/input/pads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace yokotame::app {
namespace {

// The parts of a pad that can hold a switch: its buttons, then two axes and the hat's four ways.
constexpr int kFirstAxisPart = 256;
constexpr int kFirstHatPart = kFirstAxisPart + 2;
constexpr int kPadParts = kFirstHatPart + 4;

// An axis lets go nearer the middle than it takes hold, so that a trembling thumb keeps its charge.
constexpr int kAxisPush = 16'000;
constexpr int kAxisRelease = 11'000;

/// Above every key code.
Stick::Source pad_source(SDL_JoystickID id, int part) {
  return (Stick::Source{id} + 1) << 32 | part;
}

}  // namespace

Pads::Pads(Commands& commands, std::vector<Binding>& saved, Notices& notices)
    : commands_(commands), saved_(saved), notices_(notices) {
  // If this fails there are simply no pads. Those already plugged in arrive as events.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  commands.pad_button = [this](const Command& command) -> std::string {
    const std::vector<PadButton> found = buttons(command);
    if (found.empty()) return "";
    std::string name = button_name(found.front());
    SDL_strupr(name.data());
    return found.front().known ? name : tr("BUTTON {number}", {{"number", name}});
  };
}

Pads::~Pads() {
  for (const Pad& pad : pads_) close(pad);
  SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::close(const Pad& pad) {
  if (pad.controller != nullptr) SDL_GameControllerClose(pad.controller);
  SDL_JoystickClose(pad.joystick);
}

void Pads::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_JOYDEVICEADDED:
      return plug_in(event.jdevice.which);
    case SDL_JOYDEVICEREMOVED:
      return unplug(event.jdevice.which);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return on_button(find(event.cbutton.which, true), event.cbutton.button,
                       event.cbutton.state == SDL_PRESSED);
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
      return on_button(find(event.jbutton.which, false), event.jbutton.button,
                       event.jbutton.state == SDL_PRESSED);
    case SDL_CONTROLLERAXISMOTION:
      return on_axis(find(event.caxis.which, true), event.caxis.axis, event.caxis.value);
    case SDL_JOYAXISMOTION:
      return on_axis(find(event.jaxis.which, false), event.jaxis.axis, event.jaxis.value);
    case SDL_JOYHATMOTION:
      return on_hat(find(event.jhat.which, false), event.jhat.value);
    default:
      return;
  }
}

std::vector<std::string> Pads::descriptions() const {
  std::vector<std::string> lines(pads_.size());
  std::ranges::transform(pads_, lines.begin(), [](const Pad& pad) {
    return fmt::format("{}P: {}", pad.player + 1, pad.name);
  });
  return lines;
}

std::vector<PadButton> Pads::buttons(const Command& command) const {
  std::vector<PadButton> found = map_.buttons(command);
  std::erase_if(found, [&](PadButton button) {
    return std::ranges::none_of(
        pads_, [&](const Pad& pad) { return (pad.controller != nullptr) == button.known; });
  });
  return found;
}

void Pads::unbind(PadButton button) {
  map_.bind(button, nullptr);
  saved_ = map_.bindings();
}

void Pads::restore_buttons() {
  saved_.clear();
  load();
}

void Pads::plug_in(int device) {
  Pad pad;
  pad.id = SDL_JoystickGetDeviceInstanceID(device);
  if (std::ranges::count(pads_, pad.id, &Pad::id) > 0) return;
  pad.joystick = SDL_JoystickOpen(device);
  if (pad.joystick == nullptr)
    return notices_.trouble(tr("No gamepad: {cause}", {{"cause", SDL_GetError()}}));
  if (SDL_IsGameController(device) == SDL_TRUE) pad.controller = SDL_GameControllerOpen(device);
  const char* name = SDL_JoystickName(pad.joystick);
  pad.name = name == nullptr ? tr("A gamepad") : name;
  const auto count = [&](int player) { return std::ranges::count(pads_, player, &Pad::player); };
  pad.player = count(1) < count(0) ? 1 : 0;
  pads_.push_back(pad);
  notices_.news(tr("{pad} plays as {player}P", {{"pad", pad.name}, {"player", pad.player + 1}}));
  if (pad.controller == nullptr) return;
  // A browser shows a pad only at its first push, for which no event then comes.
  for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
    if (SDL_GameControllerGetButton(pad.controller,
                                    static_cast<SDL_GameControllerButton>(button)) != 0)
      on_button(&pads_.back(), button, true);
  }
  for (const auto axis : {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY})
    on_axis(&pads_.back(), axis, SDL_GameControllerGetAxis(pad.controller, axis));
}

void Pads::unplug(SDL_JoystickID id) {
  const auto pad = std::ranges::find(pads_, id, &Pad::id);
  if (pad == pads_.end()) return;
  for (int part = 0; part < kPadParts; ++part) commands_.release(pad_source(id, part));
  notices_.news(tr("{pad} was unplugged", {{"pad", pad->name}}));
  close(*pad);
  pads_.erase(pad);
}

Pads::Pad* Pads::find(SDL_JoystickID id, bool known) {
  const auto pad = std::ranges::find(pads_, id, &Pad::id);
  return pad != pads_.end() && (pad->controller != nullptr) == known ? &*pad : nullptr;
}

void Pads::set(const Pad& pad, int part, Switch which, bool down) {
  if (down) {
    commands_.control = Control::pad;
    commands_.sticks[pad.player].press(which, pad_source(pad.id, part));
  } else {
    commands_.sticks[pad.player].release(pad_source(pad.id, part));
  }
}

void Pads::on_button(const Pad* pad, int button, bool down) {
  if (pad == nullptr) return;
  const PadButton pressed = {pad->controller != nullptr, button};
  const Command* command = map_.command_of(pressed);
  if (down) {
    commands_.control = Control::pad;
    commands_.interrupt(command);
  }
  if (!down) {
    commands_.release(pad_source(pad->id, button));
  } else if (rebinding_ != nullptr) {
    map_.bind(pressed, std::exchange(rebinding_, nullptr));
    saved_ = map_.bindings();
  } else if (command != nullptr && command->holds) {
    set(*pad, button, command->holds->which, true);
  } else if (command != nullptr) {
    const bool second_start = command->id == "start-1" && pad->player == 1;
    commands_.press(second_start ? commands_["start-2"] : *command, pad_source(pad->id, button));
  }
}

void Pads::on_axis(Pad* pad, int axis, int value) {
  if (pad == nullptr || axis >= std::ssize(pad->tilt)) return;
  const int side = value < 0 ? -1 : 1;
  const int tilt = value * side > (side == pad->tilt[axis] ? kAxisRelease : kAxisPush) ? side : 0;
  if (std::exchange(pad->tilt[axis], tilt) == tilt) return;
  constexpr std::array kWays = {Switch::left, Switch::right, Switch::up, Switch::down};
  const Switch which = kWays[2 * axis + static_cast<int>(side > 0)];
  set(*pad, kFirstAxisPart + axis, which, false);
  if (tilt != 0) set(*pad, kFirstAxisPart + axis, which, true);
}

void Pads::on_hat(const Pad* pad, Uint8 value) {
  if (pad == nullptr) return;
  // In the order of the hat's bits.
  constexpr std::array kWays = {Switch::up, Switch::right, Switch::down, Switch::left};
  for (int bit = 0; bit < std::ssize(kWays); ++bit) {
    set(*pad, kFirstHatPart + bit, kWays[bit], (value >> bit & 1U) != 0);
  }
}

}  // namespace yokotame::app
