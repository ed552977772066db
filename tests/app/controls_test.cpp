#include <doctest/doctest.h>

#include "app/dialogs/keys_dialog.hpp"
#include "app/harness.hpp"

namespace yokotame::test {
namespace {

/// Runs a tick, and returns what the engine was given.
Input next_input(Harness& window, int well = 0) {
  window.run();
  return window.state(well).input;
}

TEST_CASE("a tap that is over before the next frame still counts, once") {
  Harness window(person_launch());
  window.run(40);
  const Pose before = window.state().active.pose;
  for (int tap = 0; tap < 2; ++tap) {
    Harness::key_down(SDLK_LEFT);
    Harness::key_up(SDLK_LEFT);
  }
  window.run(10);
  CHECK(window.state().active.pose.x == before.x - 2);

  window.run(50);
  window.tap(SDLK_z);
  window.tap(SDLK_z);
  window.tap(SDLK_LCTRL, KMOD_LCTRL);
  window.run(5);
  CHECK(window.state().active.pose.turn == 3);
}

TEST_CASE("of left and right the newer wins, and the older resumes") {
  Harness window(person_launch());
  Harness::key_down(SDLK_LEFT);
  CHECK(next_input(window).lever == Lever::left);
  Harness::key_down(SDLK_RIGHT);
  window.run(3);
  CHECK(next_input(window).lever == Lever::right);
  Harness::key_up(SDLK_RIGHT);
  CHECK(next_input(window).lever == Lever::neutral);
  CHECK(next_input(window).lever == Lever::left);
}

TEST_CASE("the lever passes through neutral between sides, unless the setting is off") {
  for (const bool neutral_frame : {true, false}) {
    Harness window(person_launch());
    window.settings().neutral_frame = neutral_frame;
    window.run(40);
    Harness::key_down(SDLK_LEFT);
    window.run(3);
    const auto x = window.state().active.pose.x;
    Harness::key_up(SDLK_LEFT);
    Harness::key_down(SDLK_RIGHT);
    CHECK(next_input(window).lever == (neutral_frame ? Lever::neutral : Lever::right));
    window.run(5);
    CHECK(window.state().active.pose.x == x + (neutral_frame ? 1 : 2));
  }
}

TEST_CASE("a stray key does not spoil a ranked game, but is obeyed after a pause") {
  Harness window(person_launch());
  window.run(40);
  const std::uint64_t version = window.session().timeline.version();
  for (const SDL_Keycode key : {SDLK_v, SDLK_w, SDLK_g, SDLK_t, SDLK_m, SDLK_s, SDLK_e}) {
    window.tap(key);
    CHECK(contains(window.notice(), "Pause (P) first"));
  }
  CHECK(window.session().timeline.version() == version);
  CHECK(window.session().timeline.ranked(0));
  window.tap(SDLK_p);
  window.tap(SDLK_v);
  CHECK(window.session().timeline.wells() == 2);
}

TEST_CASE("Ctrl held for a command presses no button") {
  Harness window(person_launch());
  window.run(90);
  for (const SDL_Keycode key : {SDLK_r, SDLK_s}) {
    Harness::key_down(SDLK_LCTRL, KMOD_LCTRL);
    window.run(5);
    window.tap(key, KMOD_LCTRL);
    Harness::key_up(SDLK_LCTRL);
    if (app::Dialog* dialog = window.app().dialogs.modal()) dialog->close();
    window.run(2);
    CHECK(window.session().timeline.now(0).effects.trail.presses == 0);
  }
}

TEST_CASE("key repeat neither breaks a charge nor repeats a hotkey") {
  Harness window(person_launch());
  Harness::key_down(SDLK_LEFT);
  for (int tick = 0; tick < 25; ++tick) {
    window.run();
    for (const SDL_Keycode key : {SDLK_LEFT, SDLK_p}) {
      SDL_Event event{};
      event.key = {SDL_KEYDOWN, 0, 0, SDL_PRESSED,
                   1,           0, 0, {SDL_GetScancodeFromKey(key), key, 0, 0}};
      SDL_PushEvent(&event);
    }
  }
  CHECK(window.state().held == 25);
}

TEST_CASE("losing the focus pauses a person's game, and lets go of every key") {
  Harness window(person_launch());
  Harness::key_down(SDLK_RIGHT);
  Harness::key_down(SDLK_x);
  CHECK(next_input(window) == Input{Lever::right, kButtonB});
  Harness::lose_focus();
  window.run(5);
  CHECK(window.session().timeline.frame() == 1);
  window.tap(SDLK_p);
  CHECK(window.state().input == Input{});
  CHECK(window.session().timeline.ranked(0));

  window.tap(SDLK_RETURN);
  Harness::lose_focus();
  window.run();
  CHECK_FALSE(window.session().playback.paused());
}

TEST_CASE("while a dialog takes the keys, presses are its own but releases still arrive") {
  Harness window(person_launch());
  Harness::key_down(SDLK_RIGHT);
  window.tap(SDLK_s, KMOD_LCTRL);
  window.draw(3);
  window.tap(SDLK_t);
  CHECK(window.state().level == 0);
  Harness::key_up(SDLK_RIGHT);
  window.app().dialogs.modal()->close();
  CHECK(next_input(window) == Input{});
}

TEST_CASE("left Ctrl with Z is two buttons for a player, not undo") {
  Harness window(person_launch());
  window.command("top-speed");
  Harness::key_down(SDLK_LCTRL, KMOD_LCTRL);
  window.run();
  window.tap(SDLK_z, KMOD_LCTRL);
  CHECK(window.state().level == 15);
  CHECK(window.session().timeline.ranked(0));
}

TEST_CASE("Ctrl with a key of 2P is a command while only one person plays") {
  Harness window(person_launch());
  window.tap(SDLK_o, KMOD_LCTRL);
  CHECK(window.app().dialogs.modal() != nullptr);
}

TEST_CASE("keys pressed while the AI plays do not reach someone who takes over") {
  Harness window;
  window.tap(SDLK_LEFT);
  window.tap(SDLK_z);
  window.tap(SDLK_RETURN);
  CHECK(window.session().timeline.driver(0) == Driver::person);
  CHECK(window.state().input == Input{});
  window.tap(SDLK_RETURN);
  CHECK(window.session().timeline.driver(0) == Driver::ai);
}

TEST_CASE("a gamepad that is plugged in late starts and plays a game") {
  Harness window;
  window.run(100);
  std::optional<VirtualPad> pad(std::in_place);
  window.run();
  CHECK(contains(window.notice(), "plays as 1P"));
  for (const int button : {SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_START}) {
    pad->button(button, true);
    window.run();
    pad->button(button, false);
  }
  REQUIRE(window.session().timeline.driver(0) == Driver::person);

  pad->button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
  pad->button(SDL_CONTROLLER_BUTTON_A, true);
  CHECK(next_input(window) == Input{Lever::left, kButtonA});
  pad->button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
  pad->axis(SDL_CONTROLLER_AXIS_LEFTX, 9'000);
  CHECK(next_input(window).lever == Lever::neutral);
  pad->axis(SDL_CONTROLLER_AXIS_LEFTX, 30'000);
  window.run();
  pad->axis(SDL_CONTROLLER_AXIS_LEFTX, 14'000);
  window.run(40);
  CHECK(window.state().active.pose.x == 7);

  pad.reset();
  CHECK(next_input(window) == Input{});
  CHECK(contains(window.notice(), "unplugged"));
}

TEST_CASE("a second pad, an arcade stick that SDL has no layout for, plays as 2P") {
  Launch launch = person_launch();
  launch.players.push_back(launch.players.front());
  Harness window(launch);
  const VirtualPad first;
  window.run();
  VirtualPad second(false);
  window.run();
  second.hat(SDL_HAT_DOWN);
  second.button(2, true);
  CHECK(next_input(window, 1) == Input{Lever::down, kButtonC});
  CHECK(window.state(0).input == Input{});
}

TEST_CASE("a key is rebound in the dialog, and stays so in the next run") {
  const ScratchFolder folder;
  {
    Harness window(person_launch(), {.folder = folder.path()});
    app::App& parts = window.app();
    app::KeysDialog dialog(parts.commands, parts.keyboard, parts.pads, window.settings(),
                           parts.notices);
    dialog.rebind(parts.commands["p1-left"], 0);
    window.tap(SDLK_F1);
    CHECK(contains(window.notice(), "fixed meaning"));
    window.tap(SDLK_m);
    CHECK(contains(window.notice(), "M was taken from"));
  }
  Harness window(person_launch(), {.folder = folder.path()});
  window.tap(SDLK_LEFT);
  CHECK(window.state().input.lever == Lever::neutral);
  window.tap(SDLK_m);
  CHECK(window.state().input.lever == Lever::left);
  CHECK(window.app().commands.shortcut("switch-hand").empty());
}

TEST_CASE("a pad's buttons are rebound, and stay so in the next run") {
  const ScratchFolder folder;
  {
    Harness window(person_launch(), {.folder = folder.path()});
    VirtualPad pad;
    window.run();
    app::Pads& pads = window.app().pads;
    pads.rebind(&window.app().commands["p1-left"]);
    pad.button(SDL_CONTROLLER_BUTTON_Y, true);
    CHECK(next_input(window) == Input{});
    pads.unbind({true, SDL_CONTROLLER_BUTTON_A});
    CHECK(pads.buttons(window.app().commands["p1-a"]) ==
          std::vector{app::PadButton{true, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}});
  }
  CHECK(contains(contents_of(folder / "settings.txt"), "pad: none a\npad: left y\n"));
  Harness window(person_launch(), {.folder = folder.path()});
  VirtualPad pad;
  window.run();
  pad.button(SDL_CONTROLLER_BUTTON_Y, true);
  pad.button(SDL_CONTROLLER_BUTTON_A, true);
  CHECK(next_input(window) == Input{Lever::left});
  window.app().pads.restore_buttons();
  pad.button(SDL_CONTROLLER_BUTTON_Y, false);
  CHECK(next_input(window) == Input{});
  CHECK(window.settings().pad_bindings.empty());
}

TEST_CASE("every key that can be bound survives the settings file") {
  Harness window;
  const app::Keymap usual = window.app().commands.keymap;
  for (const SDL_Keycode key :
       std::initializer_list<SDL_Keycode>{SDLK_HASH, SDLK_COLON, SDLK_SPACE, SDLK_KP_4,
                                          SDLK_KP_HASH, SDLK_RCTRL, SDLK_RETURN2, 0xF6}) {
    CAPTURE(key);
    if (app::is_reserved(key)) continue;
    app::Keymap keymap = usual;
    keymap.bind("coin", 1, key);
    const std::string text = format_settings({.bindings = keymap.bindings()});
    app::Keymap read = usual;
    read.load(parse_settings(text, "s", usual.checker()).bindings);
    CHECK(read.keys("coin") == app::KeyPair{SDLK_5, key});
  }
}

TEST_CASE("a bad binding gets a message with its line") {
  Harness window;
  const auto error = [&](const std::string& lines) {
    return file_error_of([&] {
      parse_settings("yokotame-settings 1\n" + lines + "\nend", "s",
                     window.app().commands.keymap.checker(), window.app().pads.checker());
    });
  };
  CHECK(contains(error("pad: jump a"), "s:2: unknown action; a pad's actions are left,"));
  CHECK(contains(error("pad: coin 0"), "s:2: unknown button"));
  CHECK(contains(error("pad: coin"), "s:2: expected an action and a button"));
  CHECK(contains(error("pad: coin 12\npad: none 12"), "s:3: button 12 is given twice"));
  CHECK(contains(error("key: jump A"), "s:2: unknown action"));
  CHECK(contains(error("key: coin Penny"), "s:2: unknown key"));
  CHECK(contains(error("key: coin Escape"), "s:2: Escape has a fixed meaning"));
  CHECK(contains(error("key: coin A\nkey: pause a"), "s:3: A is given twice"));
  CHECK(contains(error("key: coin A\nkey: coin B\nkey: coin C"), "s:4: an action has two"));
}

}  // namespace
}  // namespace yokotame::test
