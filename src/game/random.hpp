#pragma once

#include <cstdint>

namespace yokotame {

/// SplitMix64 (Steele, Lea and Flood). Unlike <random>'s distributions it is the same everywhere.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  /// The generator for item `index` of the stream named `seed`.
  static constexpr Random at(std::uint64_t seed, std::uint64_t index) {
    return Random(Random(seed).next() + index * kStep);
  }

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += kStep;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
  }

  /// A number from 0 to `bound` - 1.
  constexpr int below(int bound) {
    return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;
  std::uint64_t state_;
};

}  // namespace yokotame
