#include "ai/guideline/features.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ai/guideline/features.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace yokotame::guideline::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using BitsTag = hn::CappedTag<std::uint32_t, 16>;
using CountTag = hn::RebindToSigned<BitsTag>;
using Bits = hn::Vec<BitsTag>;  // Rows, with the floor in the highest bit.
using Count = hn::Vec<CountTag>;

HWY_INLINE Bits bits(std::uint32_t value) {
  return hn::Set(BitsTag(), value);
}
HWY_INLINE Count number(int value) {
  return hn::Set(CountTag(), value);
}
HWY_INLINE Bits up(Bits rows) {
  return hn::ShiftRight<1>(rows);
}
HWY_INLINE Bits down(Bits rows) {
  return hn::ShiftLeft<1>(rows);
}
/// The highest of the rows, and all beneath it.
HWY_INLINE Bits filled_down(Bits rows) {
  return rows | (bits(0) - rows);
}
HWY_INLINE Bits highest(Bits rows) {
  return rows & (bits(0) - rows);
}
HWY_INLINE Count count(Bits rows) {
  return hn::BitCast(CountTag(), hn::PopulationCount(rows));
}
HWY_INLINE Count one_if(hn::Mask<CountTag> test) {
  return hn::IfThenElseZero(test, number(1));
}
HWY_INLINE Count one_if_any(Bits rows) {
  return hn::IfThenZeroElse(hn::BitCast(CountTag(), rows) == number(0), number(1));
}
HWY_INLINE Count beyond(Count value, int limit) {
  return hn::Max(value - number(limit), number(0));
}

/// One vector of boards, and the weighted sum of their features.
class Survey {
 public:
  Survey(const BoardLanes& boards, int first, const FeatureValues& weights) : weights_(weights) {
    for (int x = 0; x < kWidth; ++x) column_[x] = hn::Load(BitsTag(), &boards.column(x)[first]);
    find_surface();
    if (fill_slot(true)) fill_slot(false);
    measure_notches();
    measure_holes();
    measure_heights();
  }

  Count sum() const { return sum_; }

 private:
  using Columns = std::array<Bits, kWidth>;

  void put(Feature feature, Count value) {
    sum_ += value * number(weights_[static_cast<int>(feature)]);
  }

  void find_surface() {
    for (int x = 0; x < kWidth; ++x) solid_[x] = filled_down(column_[x]);
  }

  /// The rows of the centre of a T that points down into column x, with both corners under it.
  Bits seats(int x) const {
    const Bits in_the_way = column_[x - 1] | column_[x + 1] | up(solid_[x]);
    return hn::AndNot(in_the_way, up(column_[x - 1] & column_[x + 1]));
  }

  /// Puts a T in each board's highest slot. Says whether any board had one.
  bool fill_slot(bool first) {
    std::array<Bits, kWidth + 2> centres;  // From the left wall.
    centres.fill(bits(0));
    Bits row = bits(0);
    for (int x = 1; x + 1 < kWidth; ++x) {
      const Bits roofed = hn::AndNot(solid_[x + 1], down(column_[x - 1])) |
                          hn::AndNot(solid_[x - 1], down(column_[x + 1]));
      centres[x + 1] = seats(x) & roofed;
      row |= centres[x + 1];
    }
    if (hn::AllTrue(BitsTag(), row == bits(0))) return false;

    row = highest(row);
    Bits unclaimed = row;
    for (Bits& centre : centres) {
      centre &= unclaimed;
      unclaimed ^= centre;
    }
    const Bits both = row | down(row);
    Bits full = both;
    Count gaps = number(0);
    for (int x = 0; x < kWidth; ++x) {
      column_[x] |= centres[x] | centres[x + 1] | centres[x + 2] | down(centres[x + 1]);
      full &= column_[x];
      if (first) gaps += count(hn::AndNot(column_[x], both));
    }
    const Bits cleared = hn::IfThenElseZero(full == both, row);
    if (first) {
      put(Feature::slot, one_if_any(row));
      put(Feature::slot_row, one_if_any(full & down(row)));
      put(Feature::slot_both_rows, one_if_any(cleared));
      put(Feature::slot_gaps, gaps);
    } else {
      put(Feature::second_slot, one_if_any(row));
      put(Feature::second_slot_rows, count(full));
    }
    remove_two_rows(cleared);
    find_surface();
    return true;
  }

  /// Removes `upper`, in the boards where it is not 0, and the row beneath it.
  void remove_two_rows(Bits upper) {
    const Bits beneath = filled_down(hn::ShiftLeft<2>(upper));
    for (Bits& column : column_) {
      const Bits without = (column & beneath) | hn::ShiftLeft<2>(column & (upper - bits(1)));
      column = hn::IfThenElse(upper == bits(0), column, without);
    }
  }

  /// The rows in which exactly one cell is empty.
  Bits rows_lacking_one() const {
    Bits one = bits(0);
    Bits two = bits(0);
    for (const Bits column : column_) {
      two |= hn::AndNot(column, one);
      one |= hn::Not(column);
    }
    return hn::AndNot(two, one);
  }

  void measure_notches() {
    Bits notches = bits(0);
    Bits walled = bits(0);
    for (int x = 1; x + 1 < kWidth; ++x) {
      const Bits open = hn::AndNot(solid_[x - 1] | solid_[x + 1], seats(x));
      notches |= open;
      if (x >= 2) walled |= open & highest(column_[x - 2]);
      if (x + 2 < kWidth) walled |= open & highest(column_[x + 2]);
    }
    put(Feature::notch, one_if_any(notches));
    put(Feature::notch_row, one_if_any(down(notches) & rows_lacking_one()));
    put(Feature::notch_wall, one_if_any(walled));
  }

  void measure_holes() {
    Count holes = number(0);
    Count open = number(0);
    Count cover = number(0);
    Bits rows = bits(0);
    Bits stack = bits(0);
    for (int x = 0; x < kWidth; ++x) {
      const Bits gaps = solid_[x] ^ column_[x];
      stack |= solid_[x];
      if (hn::AllTrue(BitsTag(), gaps == bits(0))) continue;
      const Bits shut_left = x >= 2 ? solid_[x - 1] | solid_[x - 2] : bits(~0U);
      const Bits shut_right = x + 2 < kWidth ? solid_[x + 1] | solid_[x + 2] : bits(~0U);
      holes += count(gaps);
      open += count(hn::AndNot(shut_left & shut_right, gaps));
      cover +=
          count(hn::IfThenZeroElse(gaps == bits(0), hn::AndNot(filled_down(gaps), column_[x])));
      rows |= gaps;
    }
    put(Feature::holes, holes);
    put(Feature::open_holes, open);
    put(Feature::hole_rows, count(rows));
    put(Feature::hole_cover, cover);

    Count transitions = count(stack ^ column_[0]) + count(stack ^ column_[kWidth - 1]);
    for (int x = 1; x < kWidth; ++x) transitions += count(column_[x - 1] ^ column_[x]);
    put(Feature::row_transitions, transitions);
  }

  void measure_heights() {
    std::array<Count, kWidth> heights;
    Count total = number(0);
    Count most = number(0);
    Count least = number(kRows);
    Count lowest = number(0);
    Bits ground = bits(~0U);
    for (int x = 0; x < kWidth; ++x) {
      heights[x] = count(solid_[x]);
      total += heights[x];
      most = hn::Max(most, heights[x]);
      lowest = hn::IfThenElse(heights[x] < least, number(x), lowest);
      least = hn::Min(least, heights[x]);
      ground &= solid_[x];
    }
    const Count middle = hn::Max(hn::Max(heights[3], heights[4]), hn::Max(heights[5], heights[6]));
    put(Feature::sum_of_heights, total);
    put(Feature::height, most);
    put(Feature::height_over_ten, beyond(most, 10));
    put(Feature::spawn_over_fourteen, beyond(middle, 14));

    const Count from_wall = hn::Min(lowest, number(kWidth - 1) - lowest);
    put(Feature::lowest_at_wall, one_if(from_wall == number(0)));
    put(Feature::lowest_near_wall, one_if(from_wall == number(1)));
    put(Feature::lowest_third, one_if(from_wall == number(2)));
    put(Feature::lowest_height, least);

    const Bits four_rows = hn::AndNot(ground, hn::ShiftRight<4>(ground) | bits(0xF000'0000));
    const Count ready = count(four_rows & rows_lacking_one());
    put(Feature::tetris_rows, ready);
    put(Feature::tetris_ready, one_if(ready == number(4)));
    measure_steps(heights, lowest);
  }

  void measure_steps(const std::array<Count, kWidth>& heights, Count lowest) {
    const Count wall = number(kRows);
    const auto other = [&](int i) HWY_ATTR {  // The ith column, not counting the lowest.
      return hn::IfThenElse(number(i) < lowest, heights[i], heights[i + 1]);
    };
    Count steps = number(0);
    Count of_two = number(0);
    Count excess = number(0);
    Count pits = number(0);
    Count deep = number(0);
    Count left = wall;
    Count here = other(0);
    for (int i = 0; i < kWidth - 1; ++i) {
      const bool last = i == kWidth - 2;
      const Count right = last ? wall : other(i + 1);
      const Count depth = hn::Min(left, right) - here;
      pits += one_if(depth > number(1));
      deep += beyond(depth, 2);
      if (last) break;
      const Count step = hn::Abs(right - here);
      steps += one_if(step > number(0));
      of_two += one_if(step > number(1));
      excess += beyond(step, 2);
      left = here;
      here = right;
    }
    put(Feature::steps, steps);
    put(Feature::steps_of_two, of_two);
    put(Feature::step_excess, excess);
    put(Feature::pits, pits);
    put(Feature::deep_pits, deep);
  }

  Columns column_;
  Columns solid_;  // Each column with its holes filled.
  Count sum_ = number(0);
  const FeatureValues& weights_;
};

}  // namespace

void weigh_in_lanes(const BoardLanes& boards, const FeatureValues& weights,
                    BoardLanes::Lanes<std::int32_t>& sums) {
  for (int first = 0; first < boards.size(); first += hn::MaxLanes(CountTag())) {
    hn::StoreU(Survey(boards, first, weights).sum(), CountTag(), &sums[first]);
  }
}

}  // namespace yokotame::guideline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace yokotame::guideline {

HWY_EXPORT(weigh_in_lanes);

void weigh_boards(const BoardLanes& boards, const FeatureValues& weights,
                  BoardLanes::Lanes<std::int32_t>& sums) {
  HWY_DYNAMIC_DISPATCH(weigh_in_lanes)(boards, weights, sums);
}

FeatureValues features_of(const Field& field) {
  BoardLanes board;
  board.add(field);
  FeatureValues values{};
  BoardLanes::Lanes<std::int32_t> sums{};
  for (int feature = 0; feature < kFeatureCount; ++feature) {
    FeatureValues only{};
    only[feature] = 1;
    weigh_boards(board, only, sums);
    values[feature] = sums[0];
  }
  return values;
}

}  // namespace yokotame::guideline
#endif
