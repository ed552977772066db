// Highway's form of include guard: this header is read once for each instruction set.
#if defined(YOKOTAME_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef YOKOTAME_LANES_INL
#undef YOKOTAME_LANES_INL
#else
#define YOKOTAME_LANES_INL
#endif

#include <hwy/highway.h>

#include "ai/sega/eval/afterstates.hpp"

HWY_BEFORE_NAMESPACE();
namespace yokotame::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Operations on a vector that holds the same column of several boards.
template <typename Column>
struct ColumnOps {
  using Tag = hn::CappedTag<Column, kBatchStep>;
  using Vector = hn::Vec<Tag>;
  static constexpr Tag kTag{};
  static constexpr int kLanes = hn::MaxLanes(kTag);

  static HWY_INLINE Vector all(unsigned value) { return hn::Set(kTag, static_cast<Column>(value)); }
  static HWY_INLINE bool any(Vector bits) { return !hn::AllTrue(kTag, bits == all(0)); }
  static HWY_INLINE Vector load(const Lanes<Column>& lanes, int first) {
    return hn::Load(kTag, &lanes[first]);
  }

  static HWY_INLINE void store(Vector values, Lanes<std::int16_t>& lanes, int first) {
    const hn::Rebind<std::int16_t, Tag> narrow;
    const auto with_sign = hn::BitCast(hn::RebindToSigned<Tag>(), values);
    if constexpr (sizeof(Column) == 2) {
      hn::Store(with_sign, narrow, &lanes[first]);
    } else {
      hn::Store(hn::DemoteTo(narrow, with_sign), narrow, &lanes[first]);
    }
  }

  /// The bits that are set in bits(from) to bits(to), which must be fewer than 256.
  template <typename Bits>
  static HWY_INLINE Vector count(int from, int to, Bits bits) {
    Vector total = all(0);
#if HWY_TARGET == HWY_SCALAR
    for (int i = from; i <= to; ++i) total += hn::PopulationCount(bits(i));
    return total;
#else
    // Bytes are counted apart, and added up once at the end.
    const hn::Repartition<std::uint8_t, Tag> bytes;
    for (int i = from; i <= to; ++i)
      total += hn::BitCast(kTag, hn::PopulationCount(hn::BitCast(bytes, bits(i))));
    if constexpr (sizeof(Column) > 2) total += hn::ShiftRight<16>(total);
    return (total + hn::ShiftRight<8>(total)) & all(0xFF);
#endif
  }
};

}  // namespace yokotame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
