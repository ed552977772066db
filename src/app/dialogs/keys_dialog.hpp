#pragma once

#include "app/input/keyboard.hpp"
#include "app/input/pads.hpp"
#include "app/ui/dialog.hpp"

namespace yokotame::app {

/// Rebinds keys and gamepads, and keeps the settings up to date.
class KeysDialog : public Dialog {
 public:
  KeysDialog(Commands& commands, Keyboard& keyboard, Pads& pads, Settings& settings,
             Notices& notices);
  ~KeysDialog() override;

  void draw() override;
  /// The next key becomes the command's first or second. Delete empties that, and Escape leaves it.
  void rebind(const Command& command, int slot);

 private:
  void take_key(SDL_Keycode key);
  void draw_keys();
  void draw_pad_row(const Command& command);
  void draw_pads();

  Commands& commands_;
  Keyboard& keyboard_;
  Pads& pads_;
  Settings& settings_;
  Notices& notices_;
  const Command* waiting_ = nullptr;
  int slot_ = 0;
};

}  // namespace yokotame::app
