#include <doctest/doctest.h>

#include <map>
#include <set>

#include "app/harness.hpp"

namespace yokotame::test {
namespace {

/// What the keys of the main block type, row by row; a dot above marks a dead key.
app::KeyLayout keyboard_of(std::u32string_view characters) {
  constexpr std::string_view kUsRows = R"(`1234567890-=qwertyuiop[]asdfghjkl;'\zxcvbnm,./)";
  REQUIRE(characters.size() == kUsRows.size());
  std::map<SDL_Scancode, SDL_Keycode> typed;
  for (std::size_t i = 0; i < kUsRows.size(); ++i) {
    typed[SDL_GetScancodeFromName(std::string(1, kUsRows[i]).c_str())] =
        characters[i] == U'˙' ? SDLK_SCANCODE_MASK : static_cast<SDL_Keycode>(characters[i]);
  }
  return [typed](SDL_Scancode place) {
    return typed.contains(place) ? typed.at(place) : SDL_GetKeyFromScancode(place);
  };
}

std::map<std::string, app::KeyLayout> keyboards() {
  return {{"us", keyboard_of(UR"(`1234567890-=qwertyuiop[]asdfghjkl;'\zxcvbnm,./)")},
          {"jp", keyboard_of(U"˙1234567890-^qwertyuiop@[asdfghjkl;:]zxcvbnm,./")},
          {"de", keyboard_of(U"˙1234567890ß˙qwertzuiopü+asdfghjklöä#yxcvbnm,.-")},
          {"fr", keyboard_of(U"²&é\"'(-è_çà)=azertyuiop˙$qsdfghjklmù*wxcvbn,;:!")},
          {"it", keyboard_of(U"\\1234567890'ìqwertyuiopè+asdfghjklòàùzxcvbnm,.-")},
          {"ru", keyboard_of(U"ё1234567890-=йцукенгшщзхъфывапролджэ\\ячсмитьбю.")}};
}

void tap_place(Harness& window, const app::KeyLayout& layout, SDL_Scancode place,
               Uint16 modifiers = KMOD_NONE) {
  window.app().keyboard.set_layout(layout);
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
    SDL_Event event{};
    event.key.type = type;
    event.key.keysym = {place, layout(place), modifiers, 0};
    SDL_PushEvent(&event);
  }
  window.run();
}

TEST_CASE("every usual key can be pressed on every keyboard, and has a label there") {
  Harness window;
  const app::Keymap& keymap = window.app().commands.keymap;
  for (const auto& keyboard : keyboards()) {
    INFO(keyboard.first);
    const app::KeyLayout& layout = keyboard.second;
    std::set<SDL_Keycode> reachable;
    for (int index = SDL_SCANCODE_A; index <= SDL_SCANCODE_RGUI; ++index) {
      const auto place = static_cast<SDL_Scancode>(index);
      reachable.insert(app::key_of({place, layout(place), 0, 0}, layout));
    }
    std::set<std::string> labels = {""};
    for (const app::Command* command : window.app().commands.rows()) {
      if (!command->rebindable()) continue;
      const std::string& action = command->id;
      INFO(action);
      for (const SDL_Keycode key : keymap.keys(action)) CHECK(reachable.contains(key));
      CHECK(labels.insert(app::key_cap(keymap.usable_key(action, layout), layout)).second);
    }
  }
}

TEST_CASE("the key list shows what each keyboard calls its keys") {
  Harness window;
  const auto caps = [&](const std::string& name) {
    const app::KeyLayout layout = keyboards().at(name);
    std::string text;
    for (const char* action :
         {"panel", "slower", "faster", "quieter", "switch-hand", "p2-c", "coin"}) {
      text += app::key_cap(window.app().commands.keymap.usable_key(action, layout), layout) + "|";
    }
    return text;
  };
  CHECK(caps("us") == "`|-|=|[|M|;|5|");
  CHECK(caps("jp") == "D|-|^|@|M|;|5|");
  CHECK(caps("de") == "^|ß|´|Ü|M|Ö|5|");
  CHECK(caps("fr") == "²|)|=|^|M|,|5|");
  CHECK(caps("ru") == "Ё|-|=|Х|M/Ь|Ж|5|");
}

TEST_CASE("the panel and speed keys work on every keyboard, and = never slows or mutes") {
  Harness window;
  window.tap(SDLK_p);
  const Playback& playback = window.session().playback;
  for (const auto& keyboard : keyboards()) {
    INFO(keyboard.first);
    const bool panel = window.app().chrome.shown().panel;
    tap_place(window, keyboard.second, SDL_SCANCODE_GRAVE);
    CHECK(window.app().chrome.shown().panel != panel);
    tap_place(window, keyboard.second, SDL_SCANCODE_EQUALS);
    CHECK(playback.speed() == 1);
    tap_place(window, keyboard.second, SDL_SCANCODE_MINUS);
    CHECK(playback.speed() == 0);
  }
  tap_place(window, keyboards().at("jp"), SDL_SCANCODE_MINUS, KMOD_LSHIFT);
  tap_place(window, keyboards().at("de"), SDL_SCANCODE_0, KMOD_LSHIFT);
  CHECK(playback.speed() == 2);
  CHECK_FALSE(window.settings().mute);
  tap_place(window, keyboards().at("de"), SDL_SCANCODE_SLASH);
  CHECK(playback.speed() == 1);
}

TEST_CASE("text input, which wakes an input method, is off while no field has the focus") {
  Harness window;
  CHECK(SDL_IsTextInputActive() == SDL_FALSE);
  window.draw(2);
  CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE("in a browser, no usual key is one that the browser keeps") {
  Harness window;
  app::Keymap keymap(true);
  for (const app::Command* command : window.app().commands.rows()) keymap.add(*command);
  for (const SDL_Keycode key : {SDLK_F11, SDLK_F12, SDLK_LCTRL})
    CHECK(keymap.command_of(key).empty());
  CHECK(keymap.command_of(SDLK_8) == "full-screen");
  CHECK(keymap.command_of(SDLK_9) == "screenshot");
  CHECK(keymap.bindings().empty());
}

}  // namespace
}  // namespace yokotame::test
