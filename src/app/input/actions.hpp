#pragma once

#include <SDL_keycode.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace yokotame::app {

/// One switch of a player's lever and buttons. The first four are in the order of Lever.
enum class Switch : std::uint8_t { left, right, down, up, a, b, c };
inline constexpr int kSwitchCount = 7;
inline constexpr int kPlayers = 2;

/// What a key can be given to. Each player's switches come first, and those that only
/// concern the window come last, from `panel` on.
// clang-format off
enum class Action : std::uint8_t {
  p1_left, p1_right, p1_down, p1_up, p1_a, p1_b, p1_c,
  p2_left, p2_right, p2_down, p2_up, p2_a, p2_b, p2_c,
  coin, start_1, start_2, take_over, hints, review, next_mistake, retry,
  switch_hand, top_speed, versus, more_wells, switch_rules, seer,
  pause, step, step_back, fast_forward, slower, faster, first_frame, last_frame,
  panel, full_screen, screenshot, mute, quieter, louder,
};
// clang-format on

/// An action's keys; SDLK_UNKNOWN is none.
using KeyPair = std::array<SDL_Keycode, 2>;

struct ActionInfo {
  std::string_view name;  ///< In the settings file.
  const char* label;
  KeyPair keys;
};

/// By Action.
inline constexpr auto kActions = std::to_array<ActionInfo>({
    {"p1-left", "1P left", {SDLK_LEFT}},
    {"p1-right", "1P right", {SDLK_RIGHT}},
    {"p1-down", "1P down", {SDLK_DOWN}},
    {"p1-up", "1P up", {SDLK_UP, SDLK_SPACE}},
    {"p1-a", "1P button A", {SDLK_z, SDLK_LCTRL}},
    {"p1-b", "1P button B", {SDLK_x}},
    {"p1-c", "1P button C", {SDLK_c}},
    {"p2-left", "2P left", {SDLK_j}},
    {"p2-right", "2P right", {SDLK_l}},
    {"p2-down", "2P down", {SDLK_k}},
    {"p2-up", "2P up", {SDLK_i}},
    {"p2-a", "2P button A", {SDLK_u}},
    {"p2-b", "2P button B", {SDLK_o}},
    {"p2-c", "2P button C", {SDLK_SEMICOLON}},
    {"coin", "Insert a coin", {SDLK_5}},
    {"start-1", "Start, one player", {SDLK_1}},
    {"start-2", "Start, two players", {SDLK_2}},
    {"take-over", "Take over or hand back", {SDLK_RETURN}},
    {"hints", "Hints", {SDLK_h}},
    {"review", "Review this game", {SDLK_e}},
    {"next-mistake", "Next mistake", {SDLK_n}},
    {"retry", "Try again", {SDLK_r}},
    {"switch-hand", "Switch mash and human", {SDLK_m}},
    {"top-speed", "Restart at top speed", {SDLK_t}},
    {"versus", "Mash beside human", {SDLK_v}},
    {"more-wells", "One more well on the lever", {SDLK_w}},
    {"switch-rules", "Guideline rules", {SDLK_g}},
    {"seer", "Watch the seer chain all clears", {SDLK_s}},
    {"pause", "Pause", {SDLK_p, SDLK_PAUSE}},
    {"step", "Step a frame", {SDLK_f, SDLK_BACKSLASH}},
    {"step-back", "Step back a frame", {SDLK_BACKSPACE}},
    {"fast-forward", "Fast-forward while held", {SDLK_TAB}},
    {"slower", "Slower", {SDLK_MINUS, SDLK_KP_MINUS}},
    {"faster", "Faster", {SDLK_EQUALS, SDLK_KP_PLUS}},
    {"first-frame", "Go to the first frame", {SDLK_HOME}},
    {"last-frame", "Go to the last frame", {SDLK_END}},
    {"panel", "Debug panel", {SDLK_BACKQUOTE, SDLK_d}},
    {"full-screen", "Full screen", {SDLK_F11}},
    {"screenshot", "Save a screenshot", {SDLK_F12}},
    {"mute", "Mute", {SDLK_0}},
    {"quieter", "Quieter", {SDLK_LEFTBRACKET}},
    {"louder", "Louder", {SDLK_RIGHTBRACKET}},
});
static_assert(kActions.size() == static_cast<std::size_t>(Action::louder) + 1);

constexpr const ActionInfo& info_of(Action action) {
  return kActions[static_cast<int>(action)];
}

constexpr bool is_switch(Action action) {
  return static_cast<int>(action) < kPlayers * kSwitchCount;
}

/// What a letter does with Ctrl. These keys cannot be changed.
// clang-format off
enum class Command : std::uint8_t {
  restart, quit, open, save, save_as, undo, redo, cut, copy, paste, select_all,
};
// clang-format on

struct CommandInfo {
  const char* label;
  SDL_Keycode key;
  bool shifted = false;
};

/// By Command.
inline constexpr auto kCommands = std::to_array<CommandInfo>({
    {"Restart", SDLK_r},
    {"Quit", SDLK_q},
    {"Open…", SDLK_o},
    {"Save", SDLK_s},
    {"Save as…", SDLK_s, true},
    {"Undo", SDLK_z},
    {"Redo", SDLK_y},
    {"Cut", SDLK_x},
    {"Copy", SDLK_c},
    {"Paste", SDLK_v},
    {"Select all", SDLK_a},
});
static_assert(kCommands.size() == static_cast<std::size_t>(Command::select_all) + 1);

constexpr const CommandInfo& info_of(Command command) {
  return kCommands[static_cast<int>(command)];
}

}  // namespace yokotame::app
