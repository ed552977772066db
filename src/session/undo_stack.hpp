#pragma once

#include <string>

#include "session/timeline.hpp"

namespace yokotame {

/// The games that a timeline has held before its changes, and after those that were undone.
class UndoStack {
 public:
  explicit UndoStack(Timeline& timeline) : timeline_(timeline) {}

  /// Call just before a change, such as "edit of frame 90", that leaves the frames before
  /// `first_changed` as they are.
  void remember(std::string name, std::int64_t first_changed);

  /// What would be undone or redone, or empty.
  std::string undo_name() const { return undo_.empty() ? "" : undo_.back().name; }
  std::string redo_name() const { return redo_.empty() ? "" : redo_.back().name; }
  /// There must be something to undo or redo.
  void undo() { swap_step(undo_, redo_); }
  void redo() { swap_step(redo_, undo_); }

 private:
  struct Step {
    Snapshot game;
    std::string name;
    std::size_t own_bytes = 0;  // Memory that it alone keeps in use.
  };

  void swap_step(std::vector<Step>& from, std::vector<Step>& to);

  Timeline& timeline_;
  std::vector<Step> undo_;
  std::vector<Step> redo_;
};

}  // namespace yokotame
