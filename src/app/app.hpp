#pragma once

#include "app/arcade/arcade.hpp"
#include "app/input/keymap.hpp"
#include "app/input/pads.hpp"
#include "app/speaker.hpp"
#include "app/ui/panels/debugger.hpp"
#include "art/picture/picture.hpp"
#include "art/picture/scene.hpp"

namespace yokotame::app {

/// Everything inside the window, wired together. Keys, pads and menus all act through perform().
struct App {
  /// Keeps its files in `folder`. Throws FileError for a bad weights file.
  App(const Launch& launch, const std::filesystem::path& folder);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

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

  const Scene& scene() const { return scene_of(session.timeline.mode()); }
  Settings& settings() { return store.settings(); }

  Session session;
  Store store;
  Keymap keymap;
  std::array<Stick, kPlayers> sticks;
  Pads pads;
  Arcade arcade;
  Debugger debugger;
  Speaker speaker;

  bool quit = false;
};

}  // namespace yokotame::app
