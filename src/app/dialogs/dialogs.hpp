#pragma once

#include "app/screens/cabinet.hpp"
#include "app/ui/dialog.hpp"

/// The dialogs of which other code needs only the way in. Each is one file.
namespace yokotame::app {

/// The past games, to watch; or to review, which runs that command.
void show_past_games(Dialogs& dialogs, PastGames& games, Cabinet& cabinet, Commands& commands);

enum class HelpPage : std::uint8_t { keys, glossary };
void show_help(Dialogs& dialogs, const Commands& commands, HelpPage page);

}  // namespace yokotame::app
