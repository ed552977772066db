#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "text/message.hpp"

namespace yokotame::app {

/// A window over the picture and the panels. It lives from Dialogs::open() until it is closed,
/// which Escape always does.
class Dialog {
 public:
  enum class Kind : std::uint8_t {
    modal,   ///< In the middle. It takes the keys, and the game waits.
    beside,  ///< At the right, while the game goes on.
  };

  /// `width` is in heights of the font.
  Dialog(Message title, float width, Kind kind = Kind::modal)
      : title_(title), width_(width), kind_(kind) {}
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;
  virtual ~Dialog() = default;

  /// Called on every update, to collect the answers of its jobs.
  virtual void advance() {}
  /// Whether what it shows may change with no further input.
  virtual bool busy() const { return false; }
  /// Draws the contents.
  virtual void draw() = 0;

  void close() { closed_ = true; }
  bool closed() const { return closed_; }
  Message title() const { return title_; }

 protected:
  /// Whether Enter has gone down since the last call. The press that opened it does not count.
  bool enter_pressed();

 private:
  friend class Dialogs;

  Message title_;
  float width_;
  Kind kind_;
  bool closed_ = false;
  bool enter_was_down_ = true;
};

/// The open dialogs. Of the modal ones only the latest is seen.
class Dialogs {
 public:
  /// It takes the place of an open one with the same title.
  template <typename Kind, typename... Parts>
  Kind& open(Parts&&... parts) {
    auto dialog = std::make_unique<Kind>(std::forward<Parts>(parts)...);
    Kind& opened = *dialog;
    if (Dialog* same = find(opened.title())) same->close();
    dialogs_.push_back(std::move(dialog));
    return opened;
  }

  // Each of these is null if there is none.
  Dialog* find(Message title) const;
  Dialog* latest(Dialog::Kind kind) const;
  Dialog* modal() const { return latest(Dialog::Kind::modal); }

  void advance();
  bool busy() const { return std::ranges::any_of(dialogs_, &Dialog::busy); }
  /// Call last in an ImGui frame: ImGui 1.86 aborts if a window first appears after a modal one.
  void draw();

 private:
  static void draw_beside(Dialog& dialog);
  static void draw_modal(Dialog& dialog);
  static void draw_whole(Dialog& dialog);

  std::vector<std::unique_ptr<Dialog>> dialogs_;
};

/// A button for the foot of a dialog. It follows the last on its row, if there is room.
bool dialog_button(const char* label, bool first = false);
/// The height of a part that scrolls: `most` heights of the font, if the window has room.
float dialog_height(float most);

}  // namespace yokotame::app
