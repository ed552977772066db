#pragma once

#include <vector>

#include "ai/sega/eval/network.hpp"

namespace yokotame::tune {

/// One number for each of the network's weights, in floating point, layer after layer.
struct Parameters {
  static constexpr int kInput = 0;
  static constexpr int kFours = kInput + net::kFourInputs * net::kFirst;
  static constexpr int kSecond = kInput + net::kInputs * net::kFirst;
  static constexpr int kOutput = kSecond + net::kFirst * net::kSecond;
  static constexpr int kSecondBias = kOutput + net::kSecond * net::kOutputs;
  static constexpr int kOutputBias = kSecondBias + net::kSecond;
  static constexpr int kCount = kOutputBias + net::kOutputs;

  std::vector<float> all = std::vector<float>(kCount);
};

/// Fits the network to targets by gradient descent with Adam. The error is taken from the integer
/// network itself, so the floating-point copy learns to make up for rounding.
class Learner {
 public:
  /// Starts from random weights.
  explicit Learner(std::uint64_t seed);
  /// Goes on from a network.
  explicit Learner(const net::Network& network);

  /// Adds to `gradient` what would bring `network`'s value of a board, with `next` to come,
  /// nearer to `target`. Returns the error.
  Value add_gradient(const net::Network& network, const net::ActiveInputs& board, Piece next,
                     Value target, Parameters& gradient) const;

  /// Takes one step down `gradient`, and zeroes it.
  void step(Parameters& gradient, float rate);

  void round_into(net::Network& network) const;

 private:
  Parameters weights_;
  Parameters mean_;    // Of the gradient.
  Parameters square_;  // The mean of its square.
  int steps_ = 0;
};

}  // namespace yokotame::tune
