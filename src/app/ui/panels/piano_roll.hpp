#pragma once

#include "app/ui/panels/roll_picture.hpp"

namespace yokotame::app {

/// Past and planned inputs, a column for each frame. Clicking or dragging along a lane edits them.
class PianoRoll {
 public:
  void draw(PanelContext& context);

  /// Where the latest draw() put a frame's cell.
  ImVec2 centre_of(std::int64_t frame, Lane lane) const { return grid_.cell(frame, lane).centre(); }

 private:
  /// A drag along one lane. It is made one edit when the button is let go.
  struct Stroke {
    Lane lane = Lane::left;
    bool on = true;
    std::int64_t start = 0;
    std::int64_t end = 0;

    std::int64_t first() const { return std::min(start, end); }
    std::int64_t last() const { return std::max(start, end); }
  };

  void lay_out(const Session& session, ui::Box box);
  void use_wheel();
  void use_mouse(PanelContext& context, const std::vector<RollColumn>& columns);
  void draw_menu(PanelContext& context) const;

  RollGrid grid_;
  float zoom_ = 0.47F;  // A frame's width, in heights of the font.
  std::int64_t followed_ = -1;
  std::optional<Stroke> stroke_;
  bool scrubbing_ = false;
  std::int64_t menu_frame_ = 0;
};

}  // namespace yokotame::app
