#pragma once

#include <initializer_list>

#include "ai/sega/eval/afterstates.hpp"

namespace yokotame {

/// What can be measured of a placement and the board that it leaves. docs/ai.md defines each.
enum class Feature : std::uint8_t {
  // Those of Scherrer, Ghavamzadeh, Gabillon, Lesner and Geist (JMLR 2015).
  landing,  ///< In half rows.
  eroded_cells,
  row_transitions,
  column_transitions,
  holes,
  wells_by_cell,
  wells_by_run,
  hole_depth,
  rows_with_holes,
  diversity,
  // Those of the classic agent.
  bumpiness,
  wells_of_two,
  deep_wells,
  danger_cells,
  total_height,
  lines,
  nearly_full_rows,
  tetrises,
  ready_rows,  ///< Rows that an upright I would clear in the lowest column.
  right_column_cells,
  right_well_depth,
  left_climb,  ///< The steps up, from the middle to the wall.
  right_climb,
  stack_height,
  // Those that only the network uses.
  cells,
  crusts,  ///< One value a column: see Features::crusts.
};

/// The danger zone: the columns under the spawn box, in the top rows.
inline constexpr int kDangerLeft = 3;
inline constexpr int kDangerRight = 6;
inline constexpr int kDangerRows = 8;

inline constexpr int kFeatureCount = static_cast<int>(Feature::crusts);

class FeatureSet {
 public:
  constexpr FeatureSet(std::initializer_list<Feature> features = {}) {
    for (const Feature feature : features) insert(feature);
  }

  constexpr void insert(Feature feature) { bits_ |= 1U << static_cast<int>(feature); }
  constexpr bool has(Feature feature) const {
    return (bits_ >> static_cast<int>(feature) & 1U) != 0;
  }

 private:
  std::uint32_t bits_ = 0;
};

/// The features of a batch of afterstates, measured in vector lanes.
struct Features {
  /// Measures the column heights and at least `wanted`, in a well of `well_height` rows.
  Features(const Afterstates& boards, FeatureSet wanted, int well_height = kHeight);

  const Lanes<std::int16_t>& operator[](Feature feature) const {
    return values[static_cast<int>(feature)];
  }

  std::array<Lanes<std::int16_t>, kFeatureCount> values;
  std::array<Lanes<std::int16_t>, kWidth> heights;
  /// Bits 3 to 0: which of the four cells under a column's top are holes. Bit 4: any deeper hole.
  std::array<Lanes<std::int16_t>, kWidth> crusts;
  int lanes;  ///< As Afterstates::lanes().
};

struct WeightedFeature {
  Feature feature;
  std::int16_t weight;
};

/// Each candidate's weighted sum.
void weigh(const Features& features, std::span<const WeightedFeature> terms,
           Lanes<std::int32_t>& sums);

}  // namespace yokotame
