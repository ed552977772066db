#include "ai/sega/eval/network.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ai/sega/eval/network.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace yokotame::net::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <int kIn, int kOut>
HWY_INLINE void apply(const Dense<kIn, kOut>& layer,
                      const std::array<std::int16_t, std::size_t{kIn}>& in,
                      std::array<std::int32_t, std::size_t{kOut}>& out) {
#if HWY_TARGET == HWY_SCALAR
  for (int unit = 0; unit < kOut; ++unit) out[unit] = layer.bias[unit] * kOne;
  for (int i = 0; i < kIn; i += 2) {
    const std::int16_t* pairs = &layer.weights[layer.index(i, 0)];
    for (int unit = 0; unit < kOut; ++unit)
      out[unit] += in[i] * pairs[2 * unit] + in[i + 1] * pairs[2 * unit + 1];
  }
#else
  constexpr hn::CappedTag<std::int32_t, kOut> kWide;
  constexpr hn::Repartition<std::int16_t, decltype(kWide)> kNarrow;
  constexpr int kLanes = hn::MaxLanes(kWide);
  std::array<hn::Vec<decltype(kWide)>, kOut / kLanes> low;
  std::array<hn::Vec<decltype(kWide)>, kOut / kLanes> high;
  low.fill(hn::Zero(kWide));
  high.fill(hn::Zero(kWide));
  const std::int16_t* weights = layer.weights.data();
#pragma GCC unroll 4
  for (int i = 0; i < kIn; i += 2, weights += 2 * kOut) {
    std::int32_t two_inputs = 0;
    std::memcpy(&two_inputs, &in[i], sizeof two_inputs);
    const auto pair = hn::BitCast(kNarrow, hn::Set(kWide, two_inputs));
    for (int v = 0; v < kOut / kLanes; ++v) {
      const auto pairs = hn::Load(kNarrow, weights + 2 * v * kLanes);
      low[v] = hn::ReorderWidenMulAccumulate(kWide, pair, pairs, low[v], high[v]);
    }
  }
  for (int v = 0; v < kOut / kLanes; ++v) {
    const auto bias = hn::ShiftLeft<kFractionBits>(hn::Load(kWide, &layer.bias[v * kLanes]));
    hn::StoreU(hn::RearrangeToOddPlusEven(low[v], high[v]) + bias, kWide, &out[v * kLanes]);
  }
#endif
}

HWY_INLINE void sum_rows(const Network& network, const ActiveInputs& active, Activations& out) {
#if HWY_TARGET == HWY_SCALAR
  out.first.fill(0);
  for (const int input : active) {
    for (int unit = 0; unit < kFirst; ++unit)
      out.first[unit] += network.input[input * kFirst + unit];
  }
  for (std::int16_t& unit : out.first) unit = std::clamp<std::int16_t>(unit, 0, kFirstCeiling);
#else
  constexpr hn::CappedTag<std::int16_t, 32> kTag;
  constexpr int kLanes = hn::MaxLanes(kTag);
  constexpr int kRegisters = std::min(8, kFirst / kLanes);
  for (int unit = 0; unit < kFirst; unit += kRegisters * kLanes) {
    std::array<hn::Vec<decltype(kTag)>, kRegisters> sums;
    const auto row = [&](std::size_t i) HWY_ATTR {
      return &network.input[std::size_t{active.inputs[i]} * kFirst + unit];
    };
    for (int v = 0; v < kRegisters; ++v) sums[v] = hn::Load(kTag, row(0) + v * kLanes);
    for (int i = 1; i < active.count; ++i) {
      for (int v = 0; v < kRegisters; ++v) sums[v] += hn::Load(kTag, row(i) + v * kLanes);
    }
    for (int v = 0; v < kRegisters; ++v) {
      const auto clipped = hn::Clamp(sums[v], hn::Zero(kTag), hn::Set(kTag, kFirstCeiling));
      hn::Store(clipped, kTag, &out.first[unit + v * kLanes]);
    }
  }
#endif
}

}  // namespace

void run_layers(const Network& network, const ActiveInputs& active, Activations& out) {
  sum_rows(network, active, out);
  std::array<std::int32_t, kSecond> sums;
  apply(network.second, out.first, sums);
  for (int unit = 0; unit < kSecond; ++unit) {
    const int sum =
        std::min(std::max(sums[unit] >> kFractionBits, -kSecondCeiling), kSecondCeiling);
    out.second[unit] = static_cast<std::int16_t>(std::max(sum, sum >> kLeakBits));
  }
  apply(network.output, out.second, out.values);
  for (Value& value : out.values) value >>= 2 * kFractionBits - kValueBits;
}

}  // namespace yokotame::net::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace yokotame::net {
namespace {

template <typename Sum>
constexpr bool holds(std::int64_t terms, std::int64_t largest_term, std::int64_t bias) {
  return terms * largest_term + bias <= std::numeric_limits<Sum>::max();
}

static_assert(holds<std::int16_t>(ActiveInputs{}.inputs.size() - kFours, kInputWeightLimit,
                                  kFours* kFourWeightLimit));
static_assert(holds<std::int32_t>(kFirst, kFirstCeiling* kSecondWeightLimit, kBiasLimit* kOne));
static_assert(holds<std::int32_t>(kSecond, kSecondCeiling* kOutputWeightLimit, kBiasLimit* kOne));

}  // namespace

HWY_EXPORT(run_layers);

void evaluate(const Network& network, const ActiveInputs& active, Activations& out) {
  HWY_DYNAMIC_DISPATCH(run_layers)(network, active, out);
}

std::vector<Term> attribute(const Network& network, const ActiveInputs& active,
                            std::optional<Piece> next) {
  Activations on;
  evaluate(network, active, on);
  std::array<std::int64_t, kFirst> gain{};  // How much the output moves with each first unit.
  for (int second = 0; second < kSecond; ++second) {
    int weight = 0;  // Summed over the pieces.
    for (const Piece piece : kPieces) {
      weight += network.output.weights[decltype(network.output)::index(
          second, static_cast<int>(next.value_or(piece)))];
    }
    const int onward = on.second[second] < 0 ? weight / (1 << kLeakBits) : weight;
    for (int first = 0; first < kFirst; ++first) {
      if (on.first[first] == 0 || on.first[first] == kFirstCeiling) continue;
      gain[first] +=
          onward * network.second.weights[decltype(network.second)::index(first, second)];
    }
  }
  std::vector<Term> terms = {{"height"}, {"surface"}, {"wells"}, {"holes"}};
  for (const int input : active) {
    std::int64_t share = 0;
    for (int first = 0; first < kFirst; ++first)
      share += gain[first] * network.input[input * kFirst + first];
    std::ranges::find(terms, topic_of(input), &Term::name)->value +=
        static_cast<Value>(share / kPieceCount >> (3 * kFractionBits - kValueBits));
  }
  return terms;
}

}  // namespace yokotame::net
#endif
