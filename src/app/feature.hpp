#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/input/actions.hpp"

namespace yokotame {
class Canvas;
struct Launch;
struct WellView;
}  // namespace yokotame

namespace yokotame::app {

struct App;
struct Layout;

/// A part of the window with a state of its own, such as the tour. The App calls each in the order
/// of make_features(). A hook that returns true has dealt with the matter, and nothing else hears
/// of it.
class Feature {
 public:
  Feature() = default;
  Feature(const Feature&) = delete;
  Feature& operator=(const Feature&) = delete;
  virtual ~Feature() = default;

  /// Called on every turn of the main loop, after the game has moved on by `ticks`.
  virtual void advance(int /*ticks*/) {}
  /// Whether what it shows may change with no further input.
  virtual bool busy() const { return false; }

  /// The program may now be ended without warning, as when it loses the focus.
  virtual void suspend() {}

  /// A key goes down outside any text field, before the keymap sees it.
  virtual bool press(SDL_Keycode /*key*/, int /*modifiers*/) { return false; }
  virtual bool perform(Action /*action*/, bool /*shifted*/) { return false; }
  /// To ask before quitting, take Command::quit, and later set App::quit.
  virtual bool run(Command /*command*/) { return false; }
  /// A file was dropped or chosen.
  virtual bool open(const std::filesystem::path& /*path*/) { return false; }

  /// Changes what is about to be drawn of the session's wells.
  virtual void adjust(std::span<WellView> /*wells*/) const {}
  /// Draws on the picture of the session's game. App::cells_of() says where the wells are.
  virtual void draw_on(Canvas& /*picture*/) const {}
  /// Draws ImGui windows, whether or not the panel is shown.
  virtual void draw_windows(const Layout& /*layout*/) {}
  /// Draws modal dialogs, which must come after every window.
  virtual void draw_dialogs() {}
};

/// Every feature of the window. The rest of `app` is ready for use.
std::vector<std::unique_ptr<Feature>> make_features(App& app, const Launch& launch);

}  // namespace yokotame::app
