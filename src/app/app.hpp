#pragma once

#include <algorithm>
#include <cassert>

#include "app/arcade/arcade.hpp"
#include "app/feature.hpp"
#include "app/input/keymap.hpp"
#include "app/input/pads.hpp"
#include "app/speaker.hpp"
#include "app/tour.hpp"
#include "app/ui/panels/debugger.hpp"
#include "art/picture/picture.hpp"
#include "art/picture/scene.hpp"

namespace yokotame::app {

/// Everything inside the window, wired together. Keys, pads and menus all act through perform()
/// and run().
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
  void run(Command command);
  /// Whether a key for this action is more likely a slip than a wish, since it would spoil a game
  /// that is being played for the best ten. If so, it tells the user.
  bool refuses_stray(Action action);
  /// Opens any file that the window can show.
  void open(const std::filesystem::path& path);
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

  /// The well whose controls the user's own lever and buttons show.
  WellView controls_view(std::span<const WellView> wells) const;

  /// The settings, but for what holds only for now: the tour, `held_back` and
  /// `full_screen_unsaved`.
  Settings shown() const;
  void show_panel(bool shown = true);

  /// Calls a hook of each feature until one returns true, and says whether one did.
  bool offer(auto hook, const auto&... arguments) {
    return std::ranges::any_of(features,
                               [&](const auto& one) { return ((*one).*hook)(arguments...); });
  }
  /// The feature of this class, which make_features() must have made.
  template <typename Kind>
  Kind& feature() const {
    const auto found = std::ranges::find_if(
        features, [](const auto& one) { return dynamic_cast<Kind*>(one.get()) != nullptr; });
    assert(found != features.end());
    return static_cast<Kind&>(**found);
  }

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
  Tour tour{*this};

  /// Parts that the settings ask for, but that a first start or a phone leaves out until the user
  /// shows an interest.
  struct HeldBack {
    bool panel = false;
    bool key_list = false;
  } held_back;
  bool full_screen_unsaved = false;  ///< A flag asked for it, for this run only.
  bool by_touch = false;             ///< The user works the window with fingers.
  int frames_past_end = 0;           ///< For which a movie's last clear has been shown playing out.

  std::string title = "Yokotame";  ///< Of the window.
  bool quit = false;

  std::vector<std::unique_ptr<Feature>> features;  ///< Last, so that they may use all the rest.

 private:
  void play_out_movie(int ticks, bool was_running);
  WellView view_of(int well);
};

}  // namespace yokotame::app
