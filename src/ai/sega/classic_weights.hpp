#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/sega/eval/features.hpp"
#include "text/message.hpp"

/// The terms of the classic agent, and their weights.
namespace yokotame {

struct ClassicTerm {
  Feature feature;
  std::string_view key;  ///< In a file.
  const char* name;      ///< For tr_term().
  Message about;
  int range;  ///< Useful weights lie within this of zero.
};

// clang-format off
inline constexpr auto kClassicTerms = std::to_array<ClassicTerm>({
    {Feature::bumpiness, "bumpiness", "bumpiness", msg("The steps between neighbouring columns."), 200},
    {Feature::holes, "covered-cells", "covered cells", msg("Empty cells with something above them."), 2000},
    {Feature::wells_of_two, "wells-of-two", "wells of two", msg("Columns two below the lower of their neighbours."), 400},
    {Feature::deep_wells, "deep-wells", "deep wells", msg("Deeper wells, once for each row beyond two."), 600},
    {Feature::danger_cells, "danger-zone", "danger zone", msg("Blocks in the middle four columns of the top eight rows."), 400},
    {Feature::total_height, "mean-height", "mean height", msg("In tenths of a row."), 100},
    {Feature::lines, "lines", "lines", msg("Rows that this piece or the next clears."), 1000},
    {Feature::nearly_full_rows, "nearly-full-rows", "nearly full rows", msg("Rows that lack one cell."), 400},
    {Feature::tetrises, "tetrises", "tetrises", msg("Clears of four rows, by this piece or the next."), 6000},
    {Feature::ready_rows, "ready-rows", "ready rows", msg("Rows that an upright I would clear in the lowest column."), 600},
    {Feature::right_column_cells, "right-column", "right column", msg("Blocks in the last column, which a tetris needs open."), 600},
    {Feature::right_well_depth, "right-well", "right well", msg("How far the last column is below its neighbour."), 600},
    {Feature::left_climb, "left-climb", "left climb", msg("The steps up from the middle to the left wall. A sliding piece stops at one."), 300},
    {Feature::right_climb, "right-climb", "right climb", msg("The steps up from the middle to the right wall. A sliding piece stops at one."), 300},
    {Feature::hole_depth, "covering-blocks", "covering blocks", msg("Blocks with a covered cell below them."), 300},
    {Feature::stack_height, "peak", "peak", msg("The height of the highest column."), 400},
});
// clang-format on

struct ClassicWeights {
  static constexpr int kLimit = 30'000;

  /// Between these heights of the stack, the weights slide from the low ones to the high ones.
  int low_stack = 0;
  int high_stack = kHeight;
  int push_cost = 0;
  /// For each of kClassicTerms, its weight for a low stack and for a high one.
  std::array<std::array<int, 2>, kClassicTerms.size()> terms{};

  int weight_at(std::size_t term, int stack_height) const;
  /// How much the weights for a high stack count.
  int high_percent(int stack_height) const;

  /// Every member in order. Later versions only add to the end.
  std::vector<int> numbers() const;
  /// Takes any numbers: a missing one is 0, and one that is out of range is brought into it.
  static ClassicWeights from_numbers(std::span<const int> numbers);

  bool operator==(const ClassicWeights&) const = default;
};

/// A term that the file leaves out is zero. Messages call it `name`. Throws FileError.
ClassicWeights parse_classic_weights(std::string_view bytes, std::string_view name);
std::string format_classic_weights(const ClassicWeights& weights);

struct ClassicPreset {
  std::string_view name;  ///< As --weights takes it.
  Message about;
  std::string_view bytes;
};

std::span<const ClassicPreset> classic_presets();
/// Null if there is none of that name.
const ClassicPreset* classic_preset(std::string_view name);

/// What a term counts on a board, with a cell listed each time that it does. Lines and tetrises are
/// the board's full rows, and a row that lacks one cell is that cell.
std::vector<Cell> cells_counted(Feature feature, const Board& board);

}  // namespace yokotame
