#include "app/input/keyboard.hpp"

#include <utility>

namespace yokotame::app {
namespace {

std::optional<Command> command_of(SDL_Keycode key, bool shifted) {
  std::optional<Command> command;
  for (std::size_t i = 0; i < kCommands.size(); ++i) {
    if (kCommands[i].key == key && (shifted || !kCommands[i].shifted)) {
      command = static_cast<Command>(i);
    }
  }
  return command == Command::undo && shifted ? Command::redo : command;
}

}  // namespace

void Keyboard::handle(const SDL_Event& event, bool typing) {
  if (event.type == SDL_KEYUP) {
    release(resolve(event.key.keysym));
  } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && !typing) {
    const SDL_Keysym& pressed = event.key.keysym;
    if (rebinding_) return finish_rebinding(key_of(pressed, layout_));
    const auto action = app_.keymap.action_of(resolve(pressed));
    const bool equals = types_equals(pressed, layout_) && !(action && is_switch(*action));
    press(equals ? SDLK_EQUALS : resolve(pressed), pressed.mod);
  } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    release_all();
  }
}

/// The character wins over the place if the settings name it, as "Ö", or if the place does nothing.
SDL_Keycode Keyboard::resolve(const SDL_Keysym& pressed) const {
  const SDL_Keycode placed = key_of(pressed, layout_);
  const bool by_character = app_.keymap.action_of(pressed.sym) &&
                            (!is_us_key(pressed.sym) || !app_.keymap.action_of(placed));
  return by_character ? pressed.sym : placed;
}

void Keyboard::press(SDL_Keycode key, int modifiers) {
  if (leaves_tour(key, modifiers)) return;
  if (app_.offer(&Feature::press, key, modifiers) || press_fixed(key, modifiers)) {
    if ((modifiers & KMOD_CTRL) != 0) undecided_control_.reset();
    return;
  }
  const auto action = app_.keymap.action_of(key);
  if (!action) return;
  if (is_switch(*action)) {
    // Ctrl+S must not turn the piece. Whoever makes Ctrl a first key wants it to act at once.
    const bool control = key == SDLK_LCTRL || key == SDLK_RCTRL;
    if (!control || app_.keymap.keys(*action)[0] == key) return press_switch(*action, key);
    undecided_control_ = key;
    return;
  }
  if ((modifiers & (KMOD_LALT | KMOD_GUI)) != 0) return;  // Such as Alt+Tab: the desktop's.
  const bool shifted = (modifiers & KMOD_SHIFT) != 0;
  repeat_.press(key, *action, shifted);
  if (!app_.refuses_stray(*action)) app_.perform(*action, shifted);
}

void Keyboard::press_switch(Action action, SDL_Keycode key) {
  const int index = static_cast<int>(action);
  app_.sticks[index / kSwitchCount].press(static_cast<Switch>(index % kSwitchCount), key);
}

/// Any key ends the tour, and does nothing else unless it is about the window or is a command.
bool Keyboard::leaves_tour(SDL_Keycode key, int modifiers) {
  if (!app_.tour.playing() || (modifiers & (KMOD_LALT | KMOD_GUI)) != 0) return false;
  app_.tour.skip();
  return (modifiers & KMOD_CTRL) == 0 && app_.keymap.action_of(key) < Action::panel;
}

void Keyboard::release(SDL_Keycode key) {
  const auto action = app_.keymap.action_of(key);
  if (undecided_control_ == key) {
    undecided_control_.reset();
    if (action && is_switch(*action)) press_switch(*action, key);
  }
  for (Stick& stick : app_.sticks) stick.release(key);
  repeat_.release(key);
  if (action == Action::fast_forward) app_.session.playback.set_fast_forward(false);
}

void Keyboard::release_all() {
  for (Stick& stick : app_.sticks) stick.release_all();
  repeat_.release_all();
  undecided_control_.reset();
  app_.session.playback.set_fast_forward(false);
}

void Keyboard::finish_rebinding(SDL_Keycode key) {
  if (key != SDLK_ESCAPE) {
    if (is_reserved(key)) return app_.session.notify("That key has a fixed meaning");
    const auto before = app_.keymap.action_of(key);
    if (before && before != rebinding_->action) {
      app_.session.notify(key_label(key, layout_) + " was taken from: " + info_of(*before).label);
    }
    app_.keymap.bind(rebinding_->action, rebinding_->index,
                     key == SDLK_DELETE ? SDLK_UNKNOWN : key);
    app_.settings().bindings = app_.keymap.bindings();
  }
  rebinding_.reset();
}

bool Keyboard::press_fixed(SDL_Keycode key, int modifiers) {
  const bool shifted = (modifiers & KMOD_SHIFT) != 0;
  if ((modifiers & KMOD_ALT) != 0 && (key == SDLK_RETURN || key == SDLK_KP_ENTER)) {
    app_.perform(Action::full_screen);
  } else if (key == SDLK_ESCAPE && app_.arcade.screen() == Screen::game) {
    if (app_.shown().full_screen) app_.perform(Action::full_screen);
  } else if (key == SDLK_ESCAPE) {
    app_.arcade.watch();
  } else if (key >= SDLK_F1 && key <= SDLK_F10 && (modifiers & KMOD_ALT) == 0) {
    const int slot = key - SDLK_F1 + 1;
    shifted ? app_.session.slots.save(slot) : app_.session.slots.load(slot);
  } else {
    return (modifiers & KMOD_CTRL) != 0 && press_with_control(key, shifted);
  }
  return true;
}

bool Keyboard::press_with_control(SDL_Keycode key, bool shifted) {
  // Left Ctrl is also a button, so a player may well hold it and press another.
  const auto action = app_.keymap.action_of(key);
  const bool playing = app_.arcade.person_playing() || app_.arcade.name_entry() != nullptr;
  const auto command = command_of(key, shifted);
  if (!command || (playing && action && is_switch(*action))) return false;
  app_.run(*command);
  for (Stick& stick : app_.sticks) stick.forget_taps();
  return true;
}

}  // namespace yokotame::app
