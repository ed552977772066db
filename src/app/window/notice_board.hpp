#pragma once

#include "app/screens/screen.hpp"

namespace yokotame::app {

/// Shows notices on a card by the well, each for as long as it takes to read. New ones appear at
/// once: they push aside earlier news, and stand under earlier trouble.
class NoticeBoard {
 public:
  /// Ages the notices, and adds the `fresh`. Returns whether what is shown has changed.
  bool advance(int ticks, const std::vector<Notice>& fresh);
  /// Call inside an ImGui frame. `view` is the game in the picture, or null.
  void draw(const Layout& layout, const SessionView* view, Commands& commands);

  /// The notices on show, a line each.
  std::string text() const;

 private:
  struct Shown {
    Notice notice;
    int ticks_left = 0;
  };

  std::vector<Shown> shown_;
};

}  // namespace yokotame::app
