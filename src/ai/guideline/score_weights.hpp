#pragma once

#include <string>

#include "ai/guideline/features.hpp"
#include "game/guideline/scoring.hpp"

namespace yokotame::guideline {

/// What a move earns, kept apart from the worth of the board that it leaves.
enum class Reward : std::uint8_t {
  one_line,
  two_lines,
  three_lines,
  tetris,
  mini_spin,
  spin_single,
  spin_double,
  spin_triple,
  back_to_back,
  all_clear,
  wasted_t,  ///< A T that is not a T-spin clear.
  wasted_i,  ///< An I that is not a tetris.
  // These three are for how things stand at the end of the search.
  chain_kept,
  t_in_hold,
  i_in_hold,
};

inline constexpr int kRewardCount = static_cast<int>(Reward::i_in_hold) + 1;

/// The weights of the `score` agent.
struct ScoreWeights {
  static constexpr int kCount = kFeatureCount + kRewardCount;
  static constexpr int kLimit = 100'000;  ///< Keeps every sum within a Value.

  FeatureValues board{};
  std::array<std::int32_t, kRewardCount> move{};

  std::int32_t operator[](Reward reward) const { return move[static_cast<int>(reward)]; }
  /// The features' weights, then the rewards'.
  std::int32_t& at(int i) { return i < kFeatureCount ? board[i] : move[i - kFeatureCount]; }

  bool operator==(const ScoreWeights&) const = default;
};

/// Throws FileError; messages call the file `name`.
ScoreWeights parse_score_weights(std::string_view bytes, std::string_view name);
std::string format_score_weights(const ScoreWeights& weights);

}  // namespace yokotame::guideline

template <>
inline constexpr auto yokotame::kNames<yokotame::guideline::Reward> =
    std::to_array<std::string_view>({"single", "double", "triple", "tetris", "mini-spin",
                                     "spin-single", "spin-double", "spin-triple", "back-to-back",
                                     "all-clear", "wasted-t", "wasted-i", "chain-kept", "t-in-hold",
                                     "i-in-hold"});
