#pragma once

#include "app/panels/roll_picture.hpp"

namespace yokotame::app {

/// Past and planned inputs, a column for each frame. The mouse edits them along a lane, seeks on
/// the ruler, and selects on the strip of pieces or with Shift.
class PianoRoll {
 public:
  /// Draws it, with the bars under it. In a window of its own it fills that.
  void draw(PanelContext& context);

  /// As the latest draw() had it.
  const RollGrid& grid() const { return grid_; }

  bool floating = false;

 private:
  /// What the left button is doing. What is painted becomes one edit when the button is let go.
  struct Drag {
    enum class Kind : std::uint8_t { paint, seek, select_frames, select_pieces };

    Kind kind = Kind::seek;
    std::int64_t start = 0;
    Lane lane = Lane::left;
    bool on = true;
  };

  void lay_out(const Session& session, ui::Box box);
  void use_wheel();
  void begin_drag(PanelContext& context, const RollColumn* column);
  void follow_drag(PanelContext& context);
  void use_mouse(PanelContext& context, const std::vector<RollColumn>& columns);
  void draw_grip();
  void draw_menu(PanelContext& context);

  static constexpr float kLeastLaneHeight = 0.93F;

  RollGrid grid_;
  float zoom_ = 0.47F;                    // A frame's width, in heights of the font.
  float lane_height_ = kLeastLaneHeight;  // Likewise, unless it is floating.
  std::int64_t followed_ = -1;
  std::optional<Drag> drag_;
  std::int64_t anchor_ = 1;  // The end of the selection that a Shift+click leaves in place.
  std::int64_t menu_frame_ = 0;
};

}  // namespace yokotame::app
