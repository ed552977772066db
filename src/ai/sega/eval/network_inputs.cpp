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

template <int kMost>
constexpr Small slope(Small from, Small to) {
  return std::min<Small>(std::max<Small>(static_cast<Small>(to - from), -kMost), kMost) + kMost;
}

}  // namespace

BatchInputs::BatchInputs(const Afterstates& boards, Window window)
    : features_(boards, kGaugeFeatures) {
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
      return slope<kSteepest>(heights[x][i], heights[x + 1][i]) * kSlopes +
             slope<kSteepest>(heights[x + 1][i], heights[x + 2][i]);
    });
  }
  for (int x = 0; x < kFours && window == Window::four; ++x) {
    add(kFourInputs + x * kShapesOfFour, [&](int i) {
      const auto step = [&](int from) {
        return slope<kSteepestInFour>(heights[from][i], heights[from + 1][i]);
      };
      return (step(x) * kSlopesInFour + step(x + 1)) * kSlopesInFour + step(x + 2);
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
  common_ = next;
  add_gauges(kHoleInputs, kHoleGauges);
}

ActiveInputs BatchInputs::of(int i) const {
  ActiveInputs active;
  constexpr int kGauges = kHoleGauges.size();
  for (int k = 0; k < kCommonInputs + kGauges; ++k) active.inputs[k] = fixed_[k][i];
  if (common_ > kCommonInputs) {
    for (int k = kCommonInputs + kGauges; k < std::ssize(fixed_); ++k)
      active.inputs[k] = fixed_[k][i];
  }
  int count = common_;
  if (features_[Feature::holes][i] > 0) {
    count += kGauges;
    for (int x = 0; x < kWidth; ++x) {
      const int crust = features_.crusts[x][i];
      active.inputs[count] = static_cast<std::uint16_t>(kCrustInputs + x * kCrusts + crust);
      count += static_cast<int>(crust != 0);
    }
  }
  active.count = count;
  return active;
}

ActiveInputs inputs_of(const Board& board, Window window) {
  const Afterstates boards(board);
  return BatchInputs(boards, window).of(0);
}

std::string_view topic_of(int input) {
  if (input >= kCrustInputs) return input < kFourInputs ? "holes" : "surface";
  if (input < kShapeInputs) return input < kSurfaceInputs ? "height" : "surface";
  const int gauge = input - kShapeInputs;
  if (gauge < input_count(std::span(kShapeGauges).first(2))) return "height";
  return gauge < input_count(std::span(kShapeGauges).first(4)) ? "surface" : "wells";
}

}  // namespace yokotame::net
