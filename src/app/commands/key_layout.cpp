#include "app/commands/key_layout.hpp"

#include <optional>
#include <string_view>

#include "platform/host.hpp"
#include "text/message.hpp"

namespace yokotame::app {
namespace {

/// A US keyboard's main block by scancode, from SDL_SCANCODE_A. A space is a key outside it.
constexpr std::string_view kUsKeys = R"(abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\;'`,./)";

SDL_Keycode us_key_at(SDL_Scancode place) {
  const int index = place - SDL_SCANCODE_A;
  const bool known = index >= 0 && index < std::ssize(kUsKeys) && kUsKeys[index] != ' ';
  return known ? kUsKeys[index] : SDL_Keycode{SDLK_UNKNOWN};
}

bool is_latin_letter(SDL_Keycode key) {
  return key >= SDLK_a && key <= SDLK_z;
}

std::optional<SDL_Scancode> find_place(const auto& wanted) {
  for (int index = 0; index < std::ssize(kUsKeys); ++index) {
    const auto place = static_cast<SDL_Scancode>(SDL_SCANCODE_A + index);
    if (kUsKeys[index] != ' ' && wanted(place)) return place;
  }
  return std::nullopt;
}

std::optional<SDL_Scancode> place_of(SDL_Keycode key, const KeyLayout& layout) {
  return find_place([&](SDL_Scancode place) {
    return key_of({place, layout(place), 0, 0}, layout) == key;
  });
}

bool is_japanese(const KeyLayout& layout) {
  return layout(SDL_SCANCODE_EQUALS) == SDLK_CARET && layout(SDL_SCANCODE_LEFTBRACKET) == SDLK_AT;
}

/// The character as a key shows it. SDL knows the capitals of ASCII only.
std::string engraving(SDL_Keycode typed) {
  const bool accented = typed >= u'à' && typed <= u'þ' && typed != u'÷';
  if (accented || (typed >= u'а' && typed <= u'я')) typed -= 'a' - 'A';
  return SDL_GetKeyName(typed == u'ё' ? u'Ё' : typed);
}

bool is_character(SDL_Keycode typed) {
  return typed > SDLK_SPACE && (typed & SDLK_SCANCODE_MASK) == 0;
}

/// SDL does not say which accent a dead key has, so its neighbours must tell.
std::string dead_key_label(SDL_Scancode place, const KeyLayout& layout) {
  const bool german = layout(SDL_SCANCODE_MINUS) == u'ß';
  const bool french = layout(SDL_SCANCODE_RIGHTBRACKET) == SDLK_DOLLAR;
  switch (place) {
    case SDL_SCANCODE_GRAVE:
      return german ? "^" : tr("Left of 1");
    case SDL_SCANCODE_EQUALS:
      return german ? "´" : tr("Left of Bksp");
    case SDL_SCANCODE_LEFTBRACKET:
      return french ? "^" : tr("Right of P");
    case SDL_SCANCODE_RIGHTBRACKET:
      return tr("2nd right of P");
    default:
      return tr("Accent key");
  }
}

}  // namespace

SDL_Keycode system_layout(SDL_Scancode place) {
  return character_at(place).value_or(SDL_GetKeyFromScancode(place));
}

SDL_Keycode key_of(const SDL_Keysym& pressed, const KeyLayout& layout) {
  SDL_Keycode key = us_key_at(pressed.scancode);
  if (key == SDLK_UNKNOWN || is_latin_letter(pressed.sym)) return pressed.sym;
  // Where a letter has moved away, as M has on a French keyboard, the key in its place stands for
  // the one that the letter pushed out.
  for (int moves = SDLK_z - SDLK_a; moves >= 0 && is_latin_letter(key); --moves) {
    const auto moved_to = find_place([&](SDL_Scancode place) { return layout(place) == key; });
    if (!moved_to) break;
    key = us_key_at(*moved_to);
  }
  return key;
}

bool is_us_key(SDL_Keycode key) {
  return find_place([&](SDL_Scancode place) { return us_key_at(place) == key; }).has_value();
}

bool types_equals(const SDL_Keysym& pressed, const KeyLayout& layout) {
  if ((pressed.mod & KMOD_SHIFT) == 0) return false;
  if (is_japanese(layout)) return pressed.scancode == SDL_SCANCODE_MINUS;
  // German, Italian, Spanish and Nordic keyboards, which all have "-" beside the right Shift.
  return layout(SDL_SCANCODE_SLASH) == SDLK_MINUS && pressed.scancode == SDL_SCANCODE_0;
}

std::string key_label(SDL_Keycode key, const KeyLayout& layout) {
  const bool everywhere = is_latin_letter(key) || (key >= SDLK_0 && key <= SDLK_9);
  const auto place = everywhere || !is_us_key(key) ? std::nullopt : place_of(key, layout);
  if (!place) return SDL_GetKeyName(key);
  if (place == SDL_SCANCODE_GRAVE && is_japanese(layout)) return "";
  return is_character(layout(*place)) ? engraving(layout(*place)) : dead_key_label(*place, layout);
}

std::string key_cap(SDL_Keycode key, const KeyLayout& layout) {
  const auto place = is_latin_letter(key) ? place_of(key, layout) : std::nullopt;
  const bool second_letter = place && layout(*place) != key && is_character(layout(*place));
  return key_label(key, layout) + (second_letter ? "/" + engraving(layout(*place)) : "");
}

}  // namespace yokotame::app
