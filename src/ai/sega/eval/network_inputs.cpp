#include "ai/sega/eval/network_inputs.hpp"

#include <algorithm>

namespace yokotame::net {
namespace {

constexpr FeatureSet kGaugeFeatures = [] {
  FeatureSet features = {Feature::crusts};
  for (const Gauge& gauge : kShapeGauges) features.insert(gauge.feature);
  for (const Gauge& gauge : kHoleGauges) features.insert(gauge.feature);
  return features;
}();

// These work in 16 bits so that the loops over a batch become baseline vector code.
using Small = std::int16_t;

constexpr Small reading(const Gauge& gauge, Small value) {
  return std::min(static_cast<Small>(static_cast<Small>(value - gauge.least) >> gauge.shift),
                  static_cast<Small>(gauge.steps - 1));
}

constexpr Small slope(Small from, Small to) {
  return std::min<Small>(std::max<Small>(static_cast<Small>(to - from), -kSteepest), kSteepest) +
         kSteepest;
}

}  // namespace

BatchInputs::BatchInputs(const Afterstates& boards) : features_(boards, kGaugeFeatures) {
  const auto& heights = features_.heights;
  const int lanes = boards.lanes();
  int next = 0;
  const auto add = [&](int start, auto offset) {
    for (int i = 0; i < lanes; ++i) fixed_[next][i] = static_cast<Small>(start + offset(i));
    ++next;
  };
  for (int x = 0; x < kWidth; ++x) {
    add(kHeightInputs + x * (kHeight + 1), [&](int i) { return heights[x][i]; });
  }
  for (int x = 0; x < kWidth - 2; ++x) {
    add(kSurfaceInputs + x * kSlopes * kSlopes, [&](int i) {
      return slope(heights[x][i], heights[x + 1][i]) * kSlopes +
             slope(heights[x + 1][i], heights[x + 2][i]);
    });
  }
  const auto add_gauges = [&](int start, const auto& gauges) {
#pragma GCC unroll 8
    for (const Gauge& gauge : gauges) {
      add(start, [&](int i) { return reading(gauge, features_[gauge.feature][i]); });
      start += gauge.steps;
    }
  };
  add_gauges(kShapeInputs, kShapeGauges);
  add_gauges(kHoleInputs, kHoleGauges);
}

ActiveInputs BatchInputs::of(int i) const {
  ActiveInputs active;
  for (std::size_t k = 0; k < fixed_.size(); ++k) active.inputs[k] = fixed_[k][i];
  int count = kCommonInputs;
  if (features_[Feature::holes][i] > 0) {
    count = std::ssize(fixed_);
    for (int x = 0; x < kWidth; ++x) {
      const int crust = features_.crusts[x][i];
      active.inputs[count] = static_cast<std::uint16_t>(kCrustInputs + x * kCrusts + crust);
      count += static_cast<int>(crust != 0);
    }
  }
  active.count = count;
  return active;
}

ActiveInputs inputs_of(const Board& board) {
  const Afterstates boards(board);
  return BatchInputs(boards).of(0);
}

std::string_view topic_of(int input) {
  if (input >= kCrustInputs) return "holes";
  if (input < kShapeInputs) return input < kSurfaceInputs ? "height" : "surface";
  const int gauge = input - kShapeInputs;
  if (gauge < input_count(std::span(kShapeGauges).first(2))) return "height";
  return gauge < input_count(std::span(kShapeGauges).first(4)) ? "surface" : "wells";
}

}  // namespace yokotame::net
