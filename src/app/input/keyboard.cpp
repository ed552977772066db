#include "app/input/keyboard.hpp"

namespace yokotame::app {
namespace {

// The system's own key repeat differs from desk to desk, so it is ignored.
constexpr int kStepRepeatDelay = 20;
constexpr int kStepRepeatGap = 4;

}  // namespace

void Keyboard::handle(const SDL_Event& event, bool typing) {
  if (event.type == SDL_KEYUP) {
    release(key_of(event.key.keysym));
  } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && !typing) {
    press(key_of(event.key.keysym), event.key.keysym.mod);
  } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    release_all();
  }
}

void Keyboard::advance(int ticks) {
  for (int i = 0; i < ticks && repeat_; ++i) {
    if (++repeat_->ticks >= kStepRepeatDelay && repeat_->ticks % kStepRepeatGap == 0) {
      app_.perform(repeat_->action, repeat_->shifted);
    }
  }
}

void Keyboard::press(SDL_Keycode key, int modifiers) {
  if (rebinding_) return finish_rebinding(key);
  if (app_.offer(&Feature::press, key, modifiers) || press_fixed(key, modifiers)) return;
  const auto action = app_.keymap.action_of(key);
  if (!action) return;
  if (is_switch(*action)) {
    const int index = static_cast<int>(*action);
    return app_.sticks[index / kSwitchCount].press(static_cast<Switch>(index % kSwitchCount), key);
  }
  if ((modifiers & (KMOD_LALT | KMOD_GUI)) != 0) return;  // Such as Alt+Tab: the desktop's.
  const bool shifted = (modifiers & KMOD_SHIFT) != 0;
  if (action == Action::step || action == Action::step_back) repeat_ = {key, *action, shifted};
  app_.perform(*action, shifted);
}

void Keyboard::release(SDL_Keycode key) {
  for (Stick& stick : app_.sticks) stick.release(key);
  if (repeat_ && repeat_->key == key) repeat_.reset();
  if (app_.keymap.action_of(key) == Action::fast_forward) {
    app_.session.playback.set_fast_forward(false);
  }
}

void Keyboard::release_all() {
  for (Stick& stick : app_.sticks) stick.release_all();
  repeat_.reset();
  app_.session.playback.set_fast_forward(false);
}

void Keyboard::finish_rebinding(SDL_Keycode key) {
  if (key != SDLK_ESCAPE) {
    if (is_reserved(key)) return app_.session.notify("That key has a fixed meaning");
    const auto before = app_.keymap.action_of(key);
    if (before && before != rebinding_->action) {
      app_.session.notify(key_name(key) + " was taken from: " + info_of(*before).label);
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
    app_.settings().full_screen = false;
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
  if (playing && action && is_switch(*action)) return false;
  std::optional<Command> command;
  for (std::size_t i = 0; i < kCommands.size(); ++i) {
    if (kCommands[i].key == key && (shifted || !kCommands[i].shifted)) {
      command = static_cast<Command>(i);
    }
  }
  if (!command) return false;
  app_.run(command == Command::undo && shifted ? Command::redo : *command);
  // That Ctrl was no press of a button.
  for (Stick& stick : app_.sticks) stick.forget_taps();
  return true;
}

}  // namespace yokotame::app
