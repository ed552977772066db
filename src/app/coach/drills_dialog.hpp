#pragma once

#include "app/coach/drill_shelf.hpp"
#include "app/coach/records.hpp"
#include "app/files/modal.hpp"

namespace yokotame::app {

/// The course and the user's own drills, with their records.
class DrillsDialog {
 public:
  DrillsDialog(Playback& playback, DrillShelf& shelf, const Records& records)
      : modal_(playback), shelf_(shelf), records_(records) {}

  /// Opens on the first drill that has not been passed.
  void open();
  /// Returns the drill that the user has chosen to start, once the dialog has closed.
  std::optional<Drill> draw();

 private:
  /// Returns whether a row was double-clicked.
  bool draw_list();
  void draw_choice(const DrillShelf::Entry& entry, float height) const;

  Modal modal_;
  DrillShelf& shelf_;
  const Records& records_;
  int chosen_ = 0;
  bool scroll_to_chosen_ = false;
  bool enter_was_down_ = false;
};

}  // namespace yokotame::app
