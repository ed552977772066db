#pragma once

#include "art/picture/lettering.hpp"
#include "art/picture/picture.hpp"

namespace yokotame {

/// How a ruleset's counters and well differ in the parts that are drawn alike.
struct WellLook {
  std::int64_t lines = 0;  ///< As they are shown.
  int level_lines = 0;
  int lines_per_level = 1;
  bool score_stopped = false;
  bool top_speed = false;       ///< The level is the first at top speed.
  bool open_top = false;        ///< Pieces may stand above the well.
  bool has_style = false;       ///< The rules are timed, so that Effects::style means something.
  std::int64_t lock_frame = 0;  ///< Of the latest piece, if they are.
};

WellLook look_of(const WellView& view);

/// The landscape of the well at the highest level. A new one sweeps in from the left.
Canvas draw_backdrop(std::span<const WellView> wells);

/// The frame and the glass round the cells `well`.
void draw_well_frame(Canvas& canvas, Rect well, const WellView& view);
/// Where the top of the middle of a label on the plinth goes.
constexpr Point plinth_label(Rect well) {
  return {well.centre().x, well.bottom() + 4};
}
/// A well with its own lever: the frame with the player's name, the hand's work and the cells.
void draw_well(Canvas& canvas, Rect well, const WellView& view);

/// Past `digits` digits, a number is given in thousands, millions and so on.
std::string shortened(std::int64_t number, std::size_t digits);

/// The stack, the piece in play and its target.
void draw_well_cells(Canvas& canvas, Rect well, const WellView& view);

/// Light behind the stack for a tetris or an all clear.
void draw_rays(Canvas& canvas, Rect well, const WellView& view);

/// Shards, points and banners, which spill over the frame.
void draw_celebrations(Canvas& canvas, Rect well, const WellView& view);

// What each ruleset draws in its own way.

WellLook look_of(const sega::State& state);
WellLook look_of(const guideline::State& state);
void draw_previews(Canvas& canvas, Rect well, const sega::State& state);
void draw_previews(Canvas& canvas, Rect well, const guideline::State& state);
void draw_well_cells(Canvas& canvas, Rect well, const WellView& view, const sega::State& state);
void draw_well_cells(Canvas& canvas, Rect well, const WellView& view,
                     const guideline::State& state);
void draw_flourishes(Canvas& canvas, Rect well, const WellView& view, const sega::State& state);
void draw_flourishes(Canvas& canvas, Rect well, const WellView& view,
                     const guideline::State& state);

// What they draw it with.

/// A cell of the stack, which may be empty. A lost game turns to stone from the floor up.
void draw_stacked(Canvas& canvas, Rect well, Cell cell, Tile tile, const WellView& view);
/// The piece, dimmed by `dim` 256ths, and its target.
void draw_piece_in_play(Canvas& canvas, Rect well, const WellView& view, int dim);
/// What flies from a block that burst `age` frames ago.
void draw_shards(Canvas& canvas, Rect well, Cell cell, Tile tile, int age, const WellView& view);

/// Whether it earns a banner.
constexpr bool is_feat(const Effects::Clear& clear) {
  return clear.lines == 4 || clear.emptied_well;
}

constexpr bool stands_alone(Rect well) {
  return well == well_rect(0, 1);
}

/// The frame of the clear phase on which the blocks in column `x` burst: the middle goes first.
constexpr int burst_frame(int x) {
  return 12 + 3 * (x < kWidth / 2 ? kWidth / 2 - 1 - x : x - kWidth / 2);
}

/// Frames since `frame`, or a long time if that is 0, which stands for never.
inline int frames_since(const WellView& view, std::int64_t frame) {
  constexpr std::int64_t kLongTime = 10'000;
  const auto frames = std::visit([](const auto& state) { return state.frames; }, view.state);
  const std::int64_t age = frames + view.frames_over - frame;
  return static_cast<int>(frame == 0 || age < 0 || age > kLongTime ? kLongTime : age);
}

}  // namespace yokotame
