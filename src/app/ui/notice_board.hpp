#pragma once

#include <deque>
#include <string>

#include "app/window/layout.hpp"

namespace yokotame::app {

struct App;

/// Shows the session's notices by the well, one at a time, for as long as each takes to read.
class NoticeBoard {
 public:
  explicit NoticeBoard(App& app) : app_(app) {}

  /// Collects the notices and ages them. Returns whether what is shown has changed.
  bool advance(int ticks);
  /// Call inside an ImGui frame.
  void draw(const Layout& layout) const;

  /// The notice on show, or nothing.
  std::string notice() const { return notices_.empty() ? "" : notices_.front(); }

 private:
  App& app_;
  std::deque<std::string> notices_;
  int age_ = 0;
};

/// The part of the picture that is nearest to the wells and hides none, in the window's pixels. It
/// is empty if there is none.
Rect beside_well(const App& app, const Layout& layout);

/// Begins an ImGui window as wide as `place`, at its top or its bottom. Always call end_card().
bool begin_card(const char* id, Rect place, bool at_bottom, bool takes_clicks);
void end_card();

}  // namespace yokotame::app
