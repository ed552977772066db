#pragma once

#include "app/ui/panels/panel.hpp"

namespace yokotame::app {

/// A movie's author, its count of rerecords and its markers.
class NotesPanel {
 public:
  /// Its tab is there only for a movie that has notes, or once it has been asked for.
  bool offered(const PanelContext& context) const;
  void show() { asked_for_ = to_front_ = true; }
  /// Whether its tab should come to the front, once.
  bool take_to_front() { return std::exchange(to_front_, false); }

  /// Adds a marker, unless the frame has one, and puts the keyboard in its note.
  void add_marker(PanelContext& context, std::int64_t frame);
  void draw(PanelContext& context);

 private:
  void draw_marker(PanelContext& context, std::size_t index);

  bool asked_for_ = false;
  bool to_front_ = false;
  std::optional<std::int64_t> frame_to_type_at_;
};

}  // namespace yokotame::app
