#pragma once

#include <deque>

#include "app/input/keyboard.hpp"
#include "app/window/layout.hpp"

namespace yokotame::app {

/// The menu bar with its notices, and the settings dialog.
class Menus {
 public:
  Menus(App& app, Keyboard& keyboard) : app_(app), keyboard_(keyboard) {}

  /// Collects the session's notices and ages them. Returns whether what is shown has changed.
  bool advance(int ticks);
  /// Call inside an ImGui frame.
  void draw(const Layout& layout, double frames_a_second);

  /// The notice on show, or nothing.
  std::string notice() const { return notices_.empty() ? "" : notices_.front(); }

 private:
  void draw_status(const Layout& layout, double frames_a_second);
  void draw_settings(const Layout& layout);
  void draw_key_table();

  App& app_;
  Keyboard& keyboard_;
  std::deque<std::string> notices_;
  int notice_age_ = 0;
  bool settings_open_ = false;
};

/// The keys that matter most, under the deck.
void draw_key_list(Rect area, const Keymap& keymap, const Session& session);

}  // namespace yokotame::app
