#include "app/input/keyboard.hpp"

#include <utility>

namespace yokotame::app {
namespace {

/// Either key of a pair will do.
Chord chord_of(SDL_Keycode key, int modifiers) {
  Chord chord = {key};
  for (const int pair : {KMOD_CTRL, KMOD_SHIFT, KMOD_ALT}) {
    if ((modifiers & pair) != 0) chord.modifiers |= pair;
  }
  return chord;
}

}  // namespace

void Keyboard::handle(SDL_Event event, bool typing) {
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    SDL_Keysym& key = event.key.keysym;
    key.sym = character_at(key.scancode).value_or(key.sym);
  }
  if (event.type == SDL_KEYUP) {
    release(resolve(event.key.keysym));
  } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && !typing) {
    const SDL_Keysym& pressed = event.key.keysym;
    commands_.control = Control::keyboard;
    if (capture) return std::function(capture)(key_of(pressed, layout_));
    const Command* bound = commands_.with_key(resolve(pressed));
    const bool equals = types_equals(pressed, layout_) && (bound == nullptr || !bound->holds);
    press(equals ? SDLK_EQUALS : resolve(pressed), pressed.mod);
  } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    commands_.release_all();
    undecided_control_.reset();
  }
}

/// The character wins over the place if the settings name it, as "Ö", or if the place does nothing.
SDL_Keycode Keyboard::resolve(const SDL_Keysym& pressed) const {
  const SDL_Keycode placed = key_of(pressed, layout_);
  const bool by_character = commands_.with_key(pressed.sym) != nullptr &&
                            (!is_us_key(pressed.sym) || commands_.with_key(placed) == nullptr);
  return by_character ? pressed.sym : placed;
}

const Command* Keyboard::command_for(Chord chord) const {
  const Command* bound = commands_.with_key(chord.key, (chord.modifiers & KMOD_SHIFT) != 0);
  const Command* fixed = commands_.with_chord(chord);
  if (bound == nullptr) return fixed;
  // Left Ctrl is also a button, so a player may well hold it and press another key.
  const bool playing = screens_.top().takes_controls();
  if (bound->holds) {
    const SessionView* view = screens_.top().view();
    const bool manned = view == nullptr || bound->holds->player < std::ssize(view->people_wells());
    return (playing && manned) || fixed == nullptr ? bound : fixed;
  }
  if ((chord.modifiers & (KMOD_CTRL | KMOD_ALT)) == 0) return bound;
  return fixed == nullptr && (playing || (chord.modifiers & KMOD_CTRL) == 0) ? bound : fixed;
}

void Keyboard::press(SDL_Keycode key, int modifiers) {
  const Chord chord = chord_of(key, modifiers);
  const Command* command = command_for(chord);
  const bool by_chord = command != nullptr && std::ranges::count(command->chords, chord) > 0;
  const bool with_control = (modifiers & KMOD_CTRL) != 0;
  // Such as Alt+Tab: the desktop's.
  if ((modifiers & (KMOD_LALT | KMOD_GUI)) != 0 && !by_chord &&
      (command == nullptr || !command->holds))
    return;
  // The key that closes a screen does nothing else, unless it is about the window or has Ctrl.
  const bool about_window = command != nullptr && command->scope == Scope::window && !by_chord;
  if ((commands_.interrupt(command) && !about_window && !with_control) || command == nullptr)
    return;

  // Ctrl+S must not turn the piece. Whoever makes Ctrl a first key wants it to act at once.
  if (command->holds && (key == SDLK_LCTRL || key == SDLK_RCTRL) &&
      commands_.keymap.keys(command->id)[0] != key) {
    undecided_control_ = key;
    return;
  }
  if (by_chord && with_control) {
    undecided_control_.reset();
    commands_.forget_taps();
  }
  commands_.press(*command, key);
}

void Keyboard::release(SDL_Keycode key) {
  if (undecided_control_ == key) {
    undecided_control_.reset();
    if (const Command* button = commands_.with_key(key)) commands_.press(*button, key);
  }
  commands_.release(key);
}

}  // namespace yokotame::app
