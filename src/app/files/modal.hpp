#pragma once

#include "session/playback.hpp"

namespace yokotame::app {

/// A dialog in the middle of the window. The game is paused while it is open.
class Modal {
 public:
  explicit Modal(Playback& playback) : playback_(playback) {}

  void open();
  void close();
  bool is_open() const { return open_; }

  /// If it returns true, draw the contents and call end(). `width` is in heights of the font.
  bool begin(const char* title, float width);
  /// Escape closes it.
  void end();

 private:
  Playback& playback_;
  bool open_ = false;
  bool shown_ = false;
  bool was_paused_ = false;
};

/// A button for the foot of a dialog. It follows the last on its row, if there is room.
bool dialog_button(const char* label, bool first = false);

}  // namespace yokotame::app
