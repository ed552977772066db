#pragma once

#include "app/cabinet/arcade.hpp"
#include "app/cabinet/hinter.hpp"
#include "app/controls/keymap.hpp"
#include "app/controls/pads.hpp"
#include "app/panels/debugger.hpp"
#include "app/picture/picture.hpp"
#include "app/sound/speaker.hpp"

namespace yokotame::app {

/// Everything inside the window, wired together. Keys, pads and menus all act through perform().
struct Cabinet {
  /// Keeps its files in `folder`. Throws FileError for a bad weights file.
  Cabinet(const Launch& launch, const std::filesystem::path& folder);
  Cabinet(const Cabinet&) = delete;
  Cabinet& operator=(const Cabinet&) = delete;
  ~Cabinet();

  /// Moves the game, the screens and the sound on by some sixtieths of a second.
  void advance(int ticks);
  /// Whether what is shown may change with no further input.
  bool busy() const;

  /// Carries out an action that is not a switch. Shift makes a step one piece long, and puts the
  /// naive hand in the place of mash.
  void perform(Action action, bool shifted = false);
  /// The same game again from its first frame.
  void restart();
  /// Starts again with one lever, wired to `count` wells.
  void wire_lever(int count);

  /// What the wells look like now, with the AI's targets or a person's hints.
  std::vector<WellView> views();
  /// The picture for the screen that is up.
  Canvas picture(std::span<const WellView> wells) const;
  /// Of the picture and the deck.
  int picture_width() const;
  /// Where a well's cells are in the picture.
  Rect cells_of(int well) const;

  /// The control deck, which follows the player's hands during name entry.
  Canvas deck(std::span<const WellView> wells) const;

  Settings& settings() { return store.settings(); }

  Session session;
  Store store;
  Keymap keymap;
  std::array<Stick, kPlayers> sticks;
  Pads pads;
  Arcade arcade;
  Debugger debugger;
  Speaker speaker;
  std::array<Hinter, kMaxWells> hinters;
  std::array<Hint, kMaxWells> hints;
  bool quit = false;
};

}  // namespace yokotame::app
