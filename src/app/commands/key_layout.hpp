#pragma once

#include <SDL_keyboard.h>

#include <functional>
#include <string>

/// Makes every keyboard alike. A Latin letter is that letter wherever it lies. Any other key of the
/// main block stands for the key that a US keyboard has in its place.
namespace yokotame::app {

/// The character that the key in each place types with no Shift.
using KeyLayout = std::function<SDL_Keycode(SDL_Scancode)>;

/// The user's own.
SDL_Keycode system_layout(SDL_Scancode place);

/// The key that an event stands for.
SDL_Keycode key_of(const SDL_Keysym& pressed, const KeyLayout& layout = system_layout);

/// Whether key_of() can give this for a key of the main block.
bool is_us_key(SDL_Keycode key);

/// Whether the event types "=" on a keyboard that has it on a shifted key.
bool types_equals(const SDL_Keysym& pressed, const KeyLayout& layout = system_layout);

/// What the user's keyboard calls a key. It is empty for one that the input method keeps.
std::string key_label(SDL_Keycode key, const KeyLayout& layout = system_layout);
/// The same, with both of a key's letters where it has two, as on a Russian keyboard.
std::string key_cap(SDL_Keycode key, const KeyLayout& layout = system_layout);

}  // namespace yokotame::app
