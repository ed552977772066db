#pragma once

#include "app/picture/picture.hpp"

namespace yokotame::app {

/// The frame, the glass and the preview's window round the cells `well`.
void draw_well_frame(Canvas& canvas, Rect well, const WellView& view);

/// The stack, the piece in play and its target.
void draw_well_cells(Canvas& canvas, Rect well, const WellView& view);

/// Light behind the stack for a tetris or an all clear.
void draw_rays(Canvas& canvas, Rect well, const WellView& view);

/// Shards, points and banners, which spill over the frame.
void draw_celebrations(Canvas& canvas, Rect well, const WellView& view);

/// The frame of the clear phase on which the blocks in column `x` burst: the middle goes first.
constexpr int burst_frame(int x) {
  return 12 + 3 * (x < kWidth / 2 ? kWidth / 2 - 1 - x : x - kWidth / 2);
}

/// Frames since `frame`, or a long time if that is 0, which stands for never.
constexpr int frames_since(const WellView& view, std::int64_t frame) {
  constexpr std::int64_t kLongTime = 10'000;
  const std::int64_t age = view.state.frames + view.frames_over - frame;
  return static_cast<int>(frame == 0 || age < 0 || age > kLongTime ? kLongTime : age);
}

}  // namespace yokotame::app
