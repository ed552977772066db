#pragma once

#include "ai/sega/eval/network_inputs.hpp"
#include "yokotame/agent.hpp"

/// A small network that gives a board's worth for each piece that might come next. It works in
/// integers that cannot overflow, so every instruction set gives the same answer.
namespace yokotame::net {

inline constexpr int kFirst = 128;  // Units in each layer.
inline constexpr int kSecond = 32;
inline constexpr int kOutputs = 8;  // One for each piece, and one to fill the vector.

/// Weights and activations are fixed-point numbers with this many bits after the point.
inline constexpr int kFractionBits = 10;
inline constexpr int kOne = 1 << kFractionBits;
/// An output of 1.0 is a Value of 2 to this power.
inline constexpr int kValueBits = 13;

/// Below zero a second-layer unit keeps this small a slope, so that training can always revive it.
inline constexpr int kLeakBits = 3;

// The limits that rule out overflow.
inline constexpr int kInputWeightLimit = 800;
inline constexpr int kFourWeightLimit = 220;  // For the inputs from kFourInputs on.
inline constexpr int kFirstCeiling = 4 * kOne;
inline constexpr int kSecondWeightLimit = 2 * kOne - 64;
inline constexpr int kSecondCeiling = 24 * kOne;
inline constexpr int kOutputWeightLimit = 2 * kOne;
inline constexpr int kBiasLimit = 30 * kOne;

/// A fully connected layer. Inputs are paired, as multiply-add instructions want them.
template <int kIn, int kOut>
struct Dense {
  alignas(64) std::array<std::int16_t, kIn * kOut> weights{};
  alignas(64) std::array<std::int32_t, kOut> bias{};

  static constexpr int index(int in, int out) { return (in / 2 * kOut + out) * 2 + in % 2; }
};

struct Network {
  /// A row of kFirst weights for each input. Some inputs are always on, so it needs no bias.
  alignas(64) std::array<std::int16_t, kInputs * kFirst> input{};
  Dense<kFirst, kSecond> second;
  Dense<kSecond, kOutputs> output;
  /// With three, the rows from kFourInputs on are zero, and no time is spent on them.
  Window window = Window::three;
};

/// What each layer gives for one board.
struct Activations {
  alignas(64) std::array<std::int16_t, kFirst> first;
  alignas(64) std::array<std::int16_t, kSecond> second;
  alignas(64) std::array<Value, kOutputs> values;
};

void evaluate(const Network& network, const ActiveInputs& active, Activations& out);

/// The worth of a board with `next` (or any piece) to come, split by topic_of(). Once it is known
/// which units are on, the network is linear, so the split is exact up to rounding; the rest is its
/// bias.
std::vector<Term> attribute(const Network& network, const ActiveInputs& active,
                            std::optional<Piece> next);

}  // namespace yokotame::net
