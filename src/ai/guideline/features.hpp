#pragma once

#include <span>

#include "game/guideline/field.hpp"
#include "game/names.hpp"

/// What the `score` agent sees in a board.
namespace yokotame::guideline {

/// Up to two T slots are noted first, and filled as the T would fill them. The rest are measured
/// on what is left, so a slot's roof is not taken for a hole.
enum class Feature : std::uint8_t {
  slot,                ///< A T can be turned, pointing down, under a roof.
  slot_row,            ///< The lower of its rows would be full.
  slot_both_rows,      ///< It would be a T-spin double.
  slot_gaps,           ///< Other empty cells in its two rows.
  second_slot,         ///< There is another once that one is gone.
  second_slot_rows,    ///< Rows that it would fill.
  notch,               ///< A place that needs only a roof to be a slot.
  notch_row,           ///< Its lower row would be full.
  notch_wall,          ///< A column beside it is high enough to carry the roof.
  holes,               ///< Empty cells under a filled one.
  open_holes,          ///< Those with a way in from the side.
  hole_rows,           ///< Rows that have one.
  hole_cover,          ///< Filled cells above a hole.
  row_transitions,     ///< Filled cells, or walls, beside empty ones.
  steps,               ///< Neighbours that differ in height, passing over the lowest column.
  steps_of_two,        ///< Those that differ by two or more.
  step_excess,         ///< Rows of difference beyond two.
  pits,                ///< Other columns that are two or more below both neighbours.
  deep_pits,           ///< Rows by which they are deeper than two.
  tetris_rows,         ///< Rows, up to four, that lack only the lowest column.
  tetris_ready,        ///< There are four.
  lowest_at_wall,      ///< The lowest column is the first or last.
  lowest_near_wall,    ///< It is the second from a wall.
  lowest_third,        ///< It is the third.
  lowest_height,       ///< Its height.
  sum_of_heights,      ///< Of all ten columns.
  height,              ///< Of the highest column.
  height_over_ten,     ///< Rows by which that passes ten.
  spawn_over_fourteen  ///< Rows by which the middle four columns pass fourteen.
};

inline constexpr int kFeatureCount = static_cast<int>(Feature::spawn_over_fourteen) + 1;
using FeatureValues = std::array<std::int32_t, kFeatureCount>;

/// Boards side by side, one to each lane of a vector. They keep the lowest 32 rows.
class BoardLanes {
 public:
  static constexpr int kCapacity = 128;
  template <typename T>
  using Lanes = std::array<T, kCapacity>;

  int size() const { return size_; }
  const Lanes<std::uint32_t>& column(int x) const { return columns_[x]; }

  void clear() { size_ = 0; }
  void add(const Field& field) {
    for (int x = 0; x < kWidth; ++x) columns_[x][size_] = field.columns[x] >> 32;
    ++size_;
  }
  /// Adds `field` with a piece that fills no row.
  void add(const Field& field, Location piece) {
    add(field);
    for (const Offset cell : form_of(piece).cells) {
      columns_[piece.x + cell.x][size_ - 1] |= kFloorBit >> 32 >> (piece.y + cell.y);
    }
  }

 private:
  alignas(64) std::array<Lanes<std::uint32_t>, kWidth> columns_{};
  int size_ = 0;
};

/// The sum of each board's features times `weights`.
void weigh_boards(const BoardLanes& boards, const FeatureValues& weights,
                  BoardLanes::Lanes<std::int32_t>& sums);

/// One board's features.
FeatureValues features_of(const Field& field);

}  // namespace yokotame::guideline

template <>
inline constexpr auto yokotame::kNames<yokotame::guideline::Feature> =
    std::to_array<std::string_view>({"slot",
                                     "slot-row",
                                     "slot-both-rows",
                                     "slot-gaps",
                                     "second-slot",
                                     "second-slot-rows",
                                     "notch",
                                     "notch-row",
                                     "notch-wall",
                                     "holes",
                                     "open-holes",
                                     "hole-rows",
                                     "hole-cover",
                                     "row-transitions",
                                     "steps",
                                     "steps-of-two",
                                     "step-excess",
                                     "pits",
                                     "deep-pits",
                                     "tetris-rows",
                                     "tetris-ready",
                                     "lowest-at-wall",
                                     "lowest-near-wall",
                                     "lowest-third",
                                     "lowest-height",
                                     "sum-of-heights",
                                     "height",
                                     "height-over-ten",
                                     "spawn-over-fourteen"});
