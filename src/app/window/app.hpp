#pragma once

#include "app/input/touch.hpp"
#include "app/menus/menus.hpp"
#include "app/ui/language_choice.hpp"
#include "app/window/speaker.hpp"

namespace yokotame::app {

/// Everything inside the window, wired together. Each part is given only those above it that it
/// uses, and nothing but the Window is given this.
struct App {
  /// Keeps its files in `folder`. Throws FileError for a bad weights file.
  App(const Launch& launch, const std::filesystem::path& folder);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  /// Moves the top screen and the sound on by some sixtieths of a second.
  void advance(int ticks);
  /// Whether what is shown may change with no further input.
  bool busy() const;
  /// Whether the screen must be kept from sleeping.
  bool running() const;
  /// The program may now be ended without warning, as when it loses the focus.
  void suspend();

  LanguageScope language{"en"};  // Gives the program its own language back at the end.
  Notices notices;
  Store store;
  Chrome chrome{store.settings()};
  Commands commands{notices};
  SessionView game;
  GameKeeper keeper{game.session, store};
  ScreenStack screens{game};
  Cabinet cabinet;
  GameScreen& game_screen = screens.push<GameScreen>(game, cabinet);
  Show show{screens, cabinet};
  Coach coach{screens, store};
  Keyboard keyboard{commands, screens};
  Pads pads{commands, store.settings().pad_bindings, notices};
  Touch touch{commands, screens};
  Dialogs dialogs;
  FileActions files{screens, dialogs, keeper};
  Speaker speaker;

 private:
  void add_commands();
};

}  // namespace yokotame::app
