#pragma once

#include <string_view>

#include "ai/sega/eval/features.hpp"

/// How a board is shown to the network: as a few inputs that are on, out of many. The numbering
/// is part of the weights format.
namespace yokotame::net {

/// A feature with one input for each of its values.
struct Gauge {
  Feature feature;
  int least;  ///< The value of the first input.
  int shift;  ///< Low bits that are dropped.
  int steps;  ///< Higher values share the last input.
};

inline constexpr std::array<Gauge, 7> kShapeGauges = {{
    {Feature::stack_height, 0, 0, kHeight + 1},
    {Feature::cells, 0, 1, 64},
    {Feature::row_transitions, 2 * kHeight, 1, 20},
    {Feature::diversity, 0, 0, 6},
    {Feature::wells_by_run, 0, 2, 16},
    {Feature::nearly_full_rows, 0, 0, 12},
    {Feature::ready_rows, 0, 0, 5},
}};

inline constexpr std::array<Gauge, 4> kHoleGauges = {{
    {Feature::holes, 0, 0, 20},
    {Feature::rows_with_holes, 0, 0, 14},
    {Feature::hole_depth, 0, 0, 32},
    {Feature::column_transitions, kWidth, 1, 14},
}};

constexpr int input_count(std::span<const Gauge> gauges) {
  int count = 0;
  for (const Gauge& gauge : gauges) count += gauge.steps;
  return count;
}

inline constexpr int kSteepest = 4;  // Greater steps between columns look the same.
inline constexpr int kSlopes = 2 * kSteepest + 1;
inline constexpr int kSteepestInFour = 3;  // The same for the steps across four columns.
inline constexpr int kSlopesInFour = 2 * kSteepestInFour + 1;
inline constexpr int kFours = kWidth - 3;
inline constexpr int kShapesOfFour = kSlopesInFour * kSlopesInFour * kSlopesInFour;
inline constexpr int kCrusts = 32;  // The four cells under a column's top, and any hole below.

// Where each group of inputs starts.
inline constexpr int kHeightInputs = 0;
inline constexpr int kSurfaceInputs = kHeightInputs + kWidth * (kHeight + 1);
inline constexpr int kShapeInputs = kSurfaceInputs + (kWidth - 2) * kSlopes * kSlopes;
inline constexpr int kCrustInputs = kShapeInputs + input_count(kShapeGauges);
inline constexpr int kHoleInputs = kCrustInputs + kWidth * kCrusts;
inline constexpr int kFourInputs = kHoleInputs + input_count(kHoleGauges);
inline constexpr int kInputs = kFourInputs + kFours * kShapesOfFour;

/// The most neighbouring columns whose steps are one input. Version 1 of the weights has three.
enum class Window : std::uint8_t { three, four };

/// Every board turns on this many inputs, and kFours more for Window::four.
inline constexpr int kCommonInputs = kWidth + (kWidth - 2) + kShapeGauges.size();

/// The inputs that are on for one board.
struct ActiveInputs {
  std::array<std::uint16_t, kCommonInputs + kFours + kWidth + kHoleGauges.size()> inputs;
  int count = 0;

  const std::uint16_t* begin() const { return inputs.data(); }
  const std::uint16_t* end() const { return begin() + count; }
};

/// The inputs of a batch of boards.
class BatchInputs {
 public:
  BatchInputs(const Afterstates& boards, Window window);

  const Features& features() const { return features_; }
  ActiveInputs of(int i) const;

 private:
  Features features_;
  /// All but the crusts: those of every board, and then the hole gauges.
  std::array<Lanes<std::int16_t>, kCommonInputs + kFours + kHoleGauges.size()> fixed_;
  int common_ = 0;
};

ActiveInputs inputs_of(const Board& board, Window window);

/// What an input tells of, in a word or two for the debugger.
std::string_view topic_of(int input);

}  // namespace yokotame::net
