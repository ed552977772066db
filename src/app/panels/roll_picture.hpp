#pragma once

#include "app/panels/context.hpp"
#include "app/panels/lane.hpp"
#include "app/ui/widgets.hpp"

/// What the piano roll shows, and how. piano_roll.cpp has what the mouse does to it.
namespace yokotame::app {

/// One frame of the roll.
struct RollColumn {
  std::int64_t frame = 0;
  Input input{};
  bool planned = false;  ///< It is intended, but not yet recorded.
  bool edited = false;
  std::optional<AnyState> state{};  ///< After the frame, if it is or would be played.
  Events events{};
};

/// Where each frame and lane is on the screen.
struct RollGrid {
  ui::Box box;  ///< Without the names of the lanes.
  std::int64_t first = 1;
  float frame_width = 1;
  float lane_height = 1;

  /// The ruler and the strip of pieces lie above the lanes.
  float lanes_top() const { return box.bottom() - kLaneCount * lane_height; }
  ui::Box strip() const { return {box.x, lanes_top() - ui::em(1.2F), box.w, ui::em(1.2F)}; }
  std::int64_t count() const { return static_cast<std::int64_t>(box.w / frame_width) + 1; }
  float x_of(std::int64_t frame) const { return box.x + frame_width * (frame - first); }
  std::int64_t frame_at(float x) const;
  std::optional<Lane> lane_at(float y) const;
  ui::Box cell(std::int64_t frame, Lane lane) const;
};

/// The grid's frames, as far as anything is recorded or planned.
std::vector<RollColumn> roll_columns(const PanelContext& context, const RollGrid& grid);

void draw_roll(const RollGrid& grid, const std::vector<RollColumn>& columns, std::int64_t cursor);
void draw_selection(const RollGrid& grid, FrameRange frames);
void draw_moved_piece(const RollGrid& grid, FrameRange frames);
void draw_markers(const RollGrid& grid, std::span<const Marker> markers);
void draw_guide(const RollGrid& grid, const RollGuide& guide);
/// Draws to the left of the grid, lighting the lanes that are on at the cursor.
void draw_lane_names(const RollGrid& grid, float width, const PanelContext& context);

}  // namespace yokotame::app
