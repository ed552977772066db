#pragma once

#include "app/coach/coach.hpp"
#include "app/dialogs/file_actions.hpp"
#include "app/input/keyboard.hpp"
#include "app/input/pads.hpp"
#include "app/screens/game_screen.hpp"
#include "app/screens/show.hpp"

/// The rows of the table of commands, with a file for each menu. A row is given only the parts that
/// it acts on, which must outlive the table's use.
namespace yokotame::app {

/// Each player's lever and buttons, and Escape.
void add_control_commands(Commands& commands, Chrome& chrome);
void add_file_commands(Commands& commands, ScreenStack& screens, FileActions& files,
                       GameKeeper& keeper, Cabinet& cabinet, Dialogs& dialogs, Store& store);
void add_edit_commands(Commands& commands, ScreenStack& screens, FileActions& files,
                       Dialogs& dialogs);
void add_game_commands(Commands& commands, ScreenStack& screens, Cabinet& cabinet);
void add_coach_commands(Commands& commands, ScreenStack& screens, Coach& coach, Cabinet& cabinet,
                        GameKeeper& keeper, Dialogs& dialogs);
void add_debug_commands(Commands& commands, ScreenStack& screens);
void add_weights_commands(Commands& commands, ScreenStack& screens, FileActions& files);
/// View, and Sound, which says if there is no card.
void add_view_commands(Commands& commands, Chrome& chrome, Show& show, Notices& notices,
                       bool has_sound_card);
/// Keys, and Help.
void add_help_commands(Commands& commands, ScreenStack& screens, GameScreen& game, Dialogs& dialogs,
                       Keyboard& keyboard, Pads& pads);
void add_language_commands(Commands& commands, Chrome& chrome);

/// Draws the menus of the table, with `status` at the right.
void draw_menu_bar(Commands& commands, const std::string& status);

/// The key that opens the same menus as a sheet, on a touch screen.
void add_menu_sheet_command(Commands& commands, ScreenStack& screens, Dialogs& dialogs);

inline constexpr Message kNoRoomForPanel = msg(
    "The debug panel and the movie editor need a larger screen. Pause to have a frame explained.");

/// A route for the power-on pattern, which is built into the program.
struct PowerOnRoute {
  std::string_view name;  ///< Of its movie in assets/movies.
  Message label;

  Movie movie() const;
};

/// The quick one comes first, since the others begin by stalling for minutes.
inline constexpr auto kPowerOnRoutes = std::to_array<PowerOnRoute>({
    {"power-on-time", msg("Power-on: quickest")},
    {"power-on", msg("Power-on: fewest lines")},
    {"power-on-no-all-clears", msg("Power-on: no all clears")},
});

}  // namespace yokotame::app
