#include "ai/sega/eval/features.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ai/sega/eval/features.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "ai/sega/eval/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace yokotame::HWY_NAMESPACE {
namespace {

/// One vector of boards. Arrays run from the left wall, at 0, to the right wall.
template <typename Column>
class Survey {
 public:
  Survey(const ColumnLanes<Column>& columns, int first, int well_height, Features& out)
      : first_(first),
        well_height_(well_height),
        rows_(std::min<int>(well_height, 8 * sizeof(Column))),
        out_(out) {
    column_[0] = column_[kWidth + 1] = all((1U << rows_) - 1);
    height_[0] = height_[kWidth + 1] = all(well_height);
    for (int x = 1; x <= kWidth; ++x) {
      column_[x] = hn::Load(kTag, &columns[x - 1][first]);
      solid_[x] = filled_down(column_[x]);
      height_[x] = hn::PopulationCount(solid_[x]);
      store(height_[x], out.heights[x - 1]);
    }
  }

  void measure(FeatureSet wanted) {
    const auto put = [&](Feature feature, auto value) HWY_ATTR {
      if (wanted.has(feature)) store(value(), out_.values[static_cast<int>(feature)]);
    };
    put(Feature::row_transitions, [&]() HWY_ATTR { return row_transitions(); });
    put(Feature::column_transitions, [&]() HWY_ATTR { return column_transitions(); });
    put(Feature::holes, [&]() HWY_ATTR { return holes(); });
    put(Feature::wells_by_cell, [&]() HWY_ATTR { return wells_by_cell(); });
    put(Feature::wells_by_run, [&]() HWY_ATTR { return wells_by_run(); });
    put(Feature::hole_depth, [&]() HWY_ATTR { return hole_depth(); });
    put(Feature::rows_with_holes, [&]() HWY_ATTR { return rows_with_holes(); });
    put(Feature::diversity, [&]() HWY_ATTR { return diversity(); });
    put(Feature::bumpiness, [&]() HWY_ATTR { return bumpiness(); });
    put(Feature::wells_of_two, [&]() HWY_ATTR { return wells_of_two(); });
    put(Feature::deep_wells, [&]() HWY_ATTR { return deep_wells(); });
    put(Feature::danger_cells, [&]() HWY_ATTR { return danger_cells(); });
    put(Feature::total_height, [&]() HWY_ATTR { return total_height(); });
    put(Feature::nearly_full_rows, [&]() HWY_ATTR { return hn::PopulationCount(nearly_full()); });
    put(Feature::stack_height, [&]() HWY_ATTR { return stack_height(); });
    put(Feature::cells, [&]() HWY_ATTR { return cells(); });
    put(Feature::ready_rows, [&]() HWY_ATTR { return ready_rows(); });
    put(Feature::right_column_cells,
        [&]() HWY_ATTR { return hn::PopulationCount(column_[kWidth]); });
    put(Feature::right_well_depth, [&]() HWY_ATTR { return step_up(kWidth, kWidth - 1); });
    put(Feature::left_climb, [&]() HWY_ATTR { return climb(kWidth / 2, 1); });
    put(Feature::right_climb, [&]() HWY_ATTR { return climb(kWidth / 2 + 1, kWidth); });
    for (int x = 0; x < kWidth && wanted.has(Feature::crusts); ++x)
      store(crust(x + 1), out_.crusts[x]);
  }

 private:
  using Ops = ColumnOps<Column>;
  using Vector = typename Ops::Vector;
  static constexpr auto kTag = Ops::kTag;

  static Vector all(unsigned value) { return Ops::all(value); }

  static Vector filled_down(Vector bits) {
    bits |= hn::ShiftRight<1>(bits);
    bits |= hn::ShiftRight<2>(bits);
    bits |= hn::ShiftRight<4>(bits);
    bits |= hn::ShiftRight<8>(bits);
    if constexpr (sizeof(Column) > 2) bits |= hn::ShiftRight<16>(bits);
    return bits;
  }

  void store(Vector values, Lanes<std::int16_t>& lanes) const { Ops::store(values, lanes, first_); }

  template <typename Bits>
  static Vector count(Bits bits, int from = 1, int to = kWidth) {
    return Ops::count(from, to, bits);
  }

  Vector cells() const {
    return count([&](int x) HWY_ATTR { return column_[x]; });
  }

  Vector row_transitions() const {
    // Rows that a narrow lane cannot hold are empty, and count two each.
    return count([&](int x) HWY_ATTR { return column_[x] ^ column_[x + 1]; }, 0) +
           all(2 * (well_height_ - rows_));
  }

  Vector column_transitions() const {
    return count([&](int x)
                     HWY_ATTR { return column_[x] ^ (hn::ShiftLeft<1>(column_[x]) | all(1)); });
  }

  Vector holes() const {
    return count([&](int x) HWY_ATTR { return solid_[x] ^ column_[x]; });
  }

  Vector hole_depth() const {
    // Adding one carries away the cells under the lowest hole.
    return count([&](int x) HWY_ATTR { return column_[x] & (column_[x] + all(1)); });
  }

  Vector rows_with_holes() const {
    Vector rows = all(0);
    for (int x = 1; x <= kWidth; ++x) rows |= solid_[x] ^ column_[x];
    return hn::PopulationCount(rows);
  }

  /// Empty cells with both neighbours filled.
  Vector well_cells(int x) const { return hn::AndNot(column_[x], column_[x - 1] & column_[x + 1]); }

  /// Each well cell scores the length of the empty run from itself down.
  Vector wells_by_cell() const {
    Vector total = all(0);
    for (int x = 1; x <= kWidth; ++x) {
      for (Vector front = well_cells(x); Ops::any(front);
           front = hn::AndNot(column_[x], hn::ShiftRight<1>(front))) {
        total += hn::PopulationCount(front);
      }
    }
    return total;
  }

  /// The highest well cell of each empty run, with d cells from there down, scores d (d + 1) / 2.
  Vector wells_by_run() const {
    std::array<Vector, kWidth + 1> runs;
    for (int x = 1; x <= kWidth; ++x) runs[x] = poured_down(well_cells(x), hn::Not(column_[x]));
    Vector doubled = all(0);
    for (bool more = true; more;) {
      Vector left_over = all(0);
      for (int x = 1; x <= kWidth; ++x) {
        const Vector higher = runs[x] & ((runs[x] | (runs[x] - all(1))) + all(1));
        const Vector depth = hn::PopulationCount(runs[x] ^ higher);
        doubled += depth * (depth + all(1));
        left_over |= runs[x] = higher;
      }
      more = Ops::any(left_over);
    }
    return hn::ShiftRight<1>(doubled);
  }

  /// `bits` and the `empty` cells that they could fall through, by doubling steps.
  template <int kStep = 1>
  static Vector poured_down(Vector bits, Vector empty) {
    if constexpr (kStep < 8 * sizeof(Column)) {
      return poured_down<2 * kStep>(bits | (empty & hn::ShiftRight<kStep>(bits)),
                                    empty & hn::ShiftRight<kStep>(empty));
    } else {
      return bits;
    }
  }

  Vector diversity() const {
    std::array<Vector, kWidth> steps;
    for (int x = 1; x < kWidth; ++x) steps[x] = height_[x] - height_[x + 1];
    Vector kinds = all(0);
    for (int step = -2; step <= 2; ++step) {
      Vector seen = all(0);
      for (int x = 1; x < kWidth; ++x) seen |= hn::VecFromMask(kTag, steps[x] == all(step));
      kinds -= seen;  // A true lane is -1.
    }
    return kinds;
  }

  Vector bumpiness() const {
    Vector total = all(0);
    for (int x = 1; x < kWidth; ++x) {
      total += hn::Max(height_[x], height_[x + 1]) - hn::Min(height_[x], height_[x + 1]);
    }
    return total;
  }

  Vector step_up(int from, int to) const {
    return hn::Max(height_[from], height_[to]) - height_[from];
  }

  Vector climb(int from, int to) const {
    const int way = to < from ? -1 : 1;
    Vector total = all(0);
    for (int x = from; x != to; x += way) total += step_up(x, x + way);
    return total;
  }

  /// How far a column is below the lower of its neighbours, less `allowance`, or 0.
  Vector depth_beyond(int x, int allowance) const {
    const Vector floor = height_[x] + all(allowance);
    return hn::Max(hn::Min(height_[x - 1], height_[x + 1]), floor) - floor;
  }

  Vector wells_of_two() const {
    Vector total = all(0);
    for (int x = 1; x <= kWidth; ++x) total -= hn::VecFromMask(kTag, depth_beyond(x, 1) == all(1));
    return total;
  }

  /// A well counts once for each row beyond two, so that there is a reason to wear it down.
  Vector deep_wells() const {
    Vector total = all(0);
    for (int x = 1; x <= kWidth; ++x) total += depth_beyond(x, 2);
    return total;
  }

  Vector danger_cells() const {
    const auto in_zone = [&](int x)
                             HWY_ATTR { return hn::ShiftRight<kHeight - kDangerRows>(column_[x]); };
    return count(in_zone, kDangerLeft + 1, kDangerRight + 1);
  }

  Vector total_height() const {
    Vector total = all(0);
    for (int x = 1; x <= kWidth; ++x) total += height_[x];
    return total;
  }

  Vector stack_height() const {
    Vector highest = all(0);
    for (int x = 1; x <= kWidth; ++x) highest = hn::Max(highest, height_[x]);
    return highest;
  }

  /// The rows that lack exactly one cell.
  Vector nearly_full() const {
    Vector lacks_none = column_[0];
    Vector lacks_one = all(0);
    for (int x = 1; x <= kWidth; ++x) {
      lacks_one = (lacks_one & column_[x]) | hn::AndNot(column_[x], lacks_none);
      lacks_none &= column_[x];
    }
    return lacks_one;
  }

  Vector ready_rows() const {
    Vector lowest = column_[0];
    for (int x = 1; x <= kWidth; ++x) lowest &= solid_[x];
    const Vector four_above = hn::AndNot(lowest, hn::ShiftLeft<4>(lowest) | all(0xF));
    return hn::PopulationCount(nearly_full() & four_above);
  }

  Vector crust(int x) const {
    const Vector holes = solid_[x] ^ column_[x];
    const Vector deep = hn::ShiftRight<5>(solid_[x]);
    Vector pattern = hn::Min(holes & deep, all(1));
    Vector cell = solid_[x] ^ hn::ShiftRight<1>(solid_[x]);
    for (int depth = 1; depth <= 4; ++depth) {
      cell = hn::ShiftRight<1>(cell);
      pattern += pattern + hn::Min(holes & cell, all(1));
    }
    return pattern;
  }

  std::array<Vector, kWidth + 2> column_;
  std::array<Vector, kWidth + 2> solid_;  // The column with its holes filled.
  std::array<Vector, kWidth + 2> height_;
  int first_;
  int well_height_;
  int rows_;
  Features& out_;
};

template <typename Column>
void survey_all(const ColumnLanes<Column>& columns, FeatureSet wanted, int well_height,
                Features& out) {
  for (int first = 0; first < out.lanes; first += ColumnOps<Column>::kLanes) {
    Survey<Column>(columns, first, well_height, out).measure(wanted);
  }
}

}  // namespace

void measure_boards(const Afterstates& boards, FeatureSet wanted, int well_height, Features& out) {
  if (boards.is_narrow()) {
    survey_all(boards.narrow, wanted, well_height, out);
  } else {
    survey_all(boards.wide, wanted, well_height, out);
  }
}

void weigh_lanes(const Features& features, std::span<const WeightedFeature> terms,
                 Lanes<std::int32_t>& sums) {
  const hn::CappedTag<std::int32_t, kBatchStep> wide;
  const hn::Rebind<std::int16_t, decltype(wide)> narrow;
  for (int first = 0; first < features.lanes; first += hn::Lanes(wide)) {
    auto sum = hn::Zero(wide);
    for (const auto [feature, weight] : terms) {
      sum +=
          hn::PromoteTo(wide, hn::Load(narrow, &features[feature][first])) * hn::Set(wide, weight);
    }
    hn::Store(sum, wide, &sums[first]);
  }
}

}  // namespace yokotame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace yokotame {

HWY_EXPORT(measure_boards);
HWY_EXPORT(weigh_lanes);

Features::Features(const Afterstates& boards, FeatureSet wanted, int well_height)
    : lanes(boards.lanes()) {
  values[static_cast<int>(Feature::landing)] = boards.landing;
  values[static_cast<int>(Feature::eroded_cells)] = boards.eroded;
  values[static_cast<int>(Feature::lines)] = boards.lines;
  for (int i = 0; wanted.has(Feature::tetrises) && i < lanes; ++i)
    values[static_cast<int>(Feature::tetrises)][i] = boards.lines[i] == 4 ? 1 : 0;
  HWY_DYNAMIC_DISPATCH(measure_boards)(boards, wanted, well_height, *this);
}

void weigh(const Features& features, std::span<const WeightedFeature> terms,
           Lanes<std::int32_t>& sums) {
  HWY_DYNAMIC_DISPATCH(weigh_lanes)(features, terms, sums);
}

}  // namespace yokotame
#endif
