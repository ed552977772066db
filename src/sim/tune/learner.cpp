#include "sim/tune/learner.hpp"

#include <algorithm>
#include <cmath>

#include "game/random.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/tune/learner.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace yokotame::tune::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 8> kFloats;
constexpr int kFloatLanes = hn::MaxLanes(kFloats);
constexpr float kUnit = 1.0F / net::kOne;

/// to += scale * from.
template <int kCount>
HWY_INLINE void add_scaled(float* to, float scale, const float* from) {
  for (int i = 0; i < kCount; i += kFloatLanes) {
    const auto sum = hn::MulAdd(hn::Set(kFloats, scale), hn::LoadU(kFloats, from + i),
                                hn::LoadU(kFloats, to + i));
    hn::StoreU(sum, kFloats, to + i);
  }
}

template <int kCount>
HWY_INLINE float dot(const float* a, const float* b) {
  auto sum = hn::Zero(kFloats);
  for (int i = 0; i < kCount; i += kFloatLanes) {
    sum = hn::MulAdd(hn::LoadU(kFloats, a + i), hn::LoadU(kFloats, b + i), sum);
  }
  return hn::GetLane(hn::SumOfLanes(kFloats, sum));
}

}  // namespace

void propagate_back(const float* weights, const net::ActiveInputs& board,
                    const net::Activations& on, int output, float error, float* gradient) {
  std::array<float, net::kSecond> second{};
  gradient[Parameters::kOutputBias + output] += error;
  for (int unit = 0; unit < net::kSecond; ++unit) {
    const int onward = Parameters::kOutput + unit * net::kOutputs + output;
    gradient[onward] += error * kUnit * on.second[unit];
    second[unit] =
        error * weights[onward] * (on.second[unit] < 0 ? 1.0F / (1 << net::kLeakBits) : 1);
  }
  add_scaled<net::kSecond>(gradient + Parameters::kSecondBias, 1, second.data());

  // Listing the units that are on spares a branch that could not be predicted.
  std::array<int, net::kFirst> active;
  int active_count = 0;
  for (int unit = 0; unit < net::kFirst; ++unit) {
    active[active_count] = unit;
    active_count += static_cast<int>(on.first[unit] > 0);
  }
  std::array<float, net::kFirst> first{};
  for (const int unit : std::span(active).first(active_count)) {
    const int row = Parameters::kSecond + unit * net::kSecond;
    add_scaled<net::kSecond>(gradient + row, kUnit * on.first[unit], second.data());
    if (on.first[unit] < net::kFirstCeiling)
      first[unit] = dot<net::kSecond>(weights + row, second.data());
  }
  for (const int input : board) {
    add_scaled<net::kFirst>(gradient + Parameters::kInput + input * net::kFirst, 1, first.data());
  }
}

/// Adam (Kingma and Ba), with each weight kept within `limit`.
void adam_step(std::span<float> weights, float* mean, float* square, float* gradient, float rate,
               float limit) {
  const auto all = [](float value) HWY_ATTR { return hn::Set(kFloats, value); };
  // The tiny terms keep unused weights' means from fading into slow subnormal numbers.
  for (std::size_t i = 0; i < weights.size(); i += kFloatLanes) {
    const auto slope = hn::LoadU(kFloats, gradient + i);
    const auto m = all(0.9F) * hn::LoadU(kFloats, mean + i) + all(0.1F) * slope + all(1e-20F);
    const auto v =
        all(0.999F) * hn::LoadU(kFloats, square + i) + all(0.001F) * slope * slope + all(1e-8F);
    const auto moved =
        hn::LoadU(kFloats, &weights[i]) - all(rate) * m * hn::ApproximateReciprocalSqrt(v);
    hn::StoreU(hn::Clamp(moved, all(-limit), all(limit)), kFloats, &weights[i]);
    hn::StoreU(m, kFloats, mean + i);
    hn::StoreU(v, kFloats, square + i);
    hn::StoreU(all(0), kFloats, gradient + i);
  }
}

void round_all(std::span<const float> weights, std::int16_t* out) {
  const hn::Rebind<std::int16_t, decltype(kFloats)> narrow;
  for (std::size_t i = 0; i < weights.size(); i += kFloatLanes) {
    const auto fixed =
        hn::NearestInt(hn::LoadU(kFloats, &weights[i]) * hn::Set(kFloats, net::kOne));
    hn::StoreU(hn::DemoteTo(narrow, fixed), narrow, out + i);
  }
}

}  // namespace yokotame::tune::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace yokotame::tune {
namespace {

/// Errors beyond this pull no harder (Huber's loss), so rare disasters do not drown the rest.
constexpr float kErrorLimit = 0.2F;

struct Section {
  int start;
  int end;
  int limit;
  float spread;  ///< Of the random starting weights.
};

constexpr std::array<Section, 5> kSections = {{
    {Parameters::kInput, Parameters::kFours, net::kInputWeightLimit, 0.05F},
    {Parameters::kFours, Parameters::kSecond, net::kFourWeightLimit, 0},
    {Parameters::kSecond, Parameters::kOutput, net::kSecondWeightLimit, 0.15F},
    {Parameters::kOutput, Parameters::kSecondBias, net::kOutputWeightLimit, 0.2F},
    {Parameters::kSecondBias, Parameters::kCount, net::kBiasLimit, 0.1F},
}};

/// Calls `visit(parameter index, weight)` for each weight and bias after the input layer.
template <typename AnyNetwork, typename Visit>
void for_each_dense_weight(AnyNetwork& network, Visit visit) {
  const auto walk = [&](auto& layer, int start, int bias_start) {
    const int outs = std::ssize(layer.bias);
    for (int i = 0; i < std::ssize(layer.weights); ++i)
      visit(start + i, layer.weights[layer.index(i / outs, i % outs)]);
    for (int out = 0; out < outs; ++out) visit(bias_start + out, layer.bias[out]);
  };
  walk(network.second, Parameters::kSecond, Parameters::kSecondBias);
  walk(network.output, Parameters::kOutput, Parameters::kOutputBias);
}

}  // namespace

HWY_EXPORT(propagate_back);
HWY_EXPORT(adam_step);
HWY_EXPORT(round_all);

Learner::Learner(std::uint64_t seed) {
  Random random(seed);
  for (const Section& section : kSections) {
    for (int i = section.start; i < section.end; ++i) {
      weights_.all[i] = section.spread * static_cast<float>(random.below(2001) - 1000) / 1000;
    }
  }
}

Learner::Learner(const net::Network& network) {
  const auto copy = [this](int i, int weight) {
    weights_.all[i] = static_cast<float>(weight) / net::kOne;
  };
  for (int i = 0; i < std::ssize(network.input); ++i)
    copy(Parameters::kInput + i, network.input[i]);
  for_each_dense_weight(network, copy);
}

Value Learner::add_gradient(const net::Network& network, const net::ActiveInputs& board, Piece next,
                            Value target, Parameters& gradient) const {
  net::Activations on;
  net::evaluate(network, board, on);
  const int output = static_cast<int>(next);
  const Value error = on.values[output] - target;
  const float pull =
      std::clamp(static_cast<float>(error) / (1 << net::kValueBits), -kErrorLimit, kErrorLimit);
  HWY_DYNAMIC_DISPATCH(propagate_back)
  (weights_.all.data(), board, on, output, pull, gradient.all.data());
  return error;
}

void Learner::step(Parameters& gradient, float rate) {
  ++steps_;
  const auto unbiased = static_cast<float>(rate * std::sqrt(1 - std::pow(0.999, steps_)));
  for (const auto [start, end, limit, spread] : kSections) {
    HWY_DYNAMIC_DISPATCH(adam_step)
    (std::span(weights_.all).subspan(start, end - start), &mean_.all[start], &square_.all[start],
     &gradient.all[start], unbiased, static_cast<float>(limit) / net::kOne);
  }
}

void Learner::round_into(net::Network& network) const {
  HWY_DYNAMIC_DISPATCH(round_all)
  (std::span(weights_.all).first(network.input.size()), network.input.data());
  for_each_dense_weight(network, [this](int i, auto& weight) {
    weight = static_cast<std::int16_t>(std::lrint(weights_.all[i] * net::kOne));
  });
}

}  // namespace yokotame::tune
#endif
