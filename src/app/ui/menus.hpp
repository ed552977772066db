#pragma once

#include "app/input/keyboard.hpp"
#include "app/ui/help.hpp"
#include "app/window/layout.hpp"

namespace yokotame::app {

/// The menu bar with its status, and the windows that it opens.
class Menus {
 public:
  Menus(App& app, Keyboard& keyboard) : app_(app), keyboard_(keyboard), help_(app) {}

  /// Call inside an ImGui frame.
  void draw(const Layout& layout, double frames_a_second);

 private:
  void draw_menus();

  App& app_;
  Keyboard& keyboard_;
  Help help_;
  bool key_settings_open_ = false;
};

}  // namespace yokotame::app
