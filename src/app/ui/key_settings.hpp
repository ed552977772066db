#pragma once

#include "app/input/keyboard.hpp"
#include "app/window/layout.hpp"

namespace yokotame::app {

/// The window in which keys and gamepads are rebound. Closing it clears `open`.
void draw_key_settings(App& app, Keyboard& keyboard, const Layout& layout, bool& open);

}  // namespace yokotame::app
