#pragma once

#include "ai/sega/eval/network.hpp"
#include "ai/sega/reach/quick_reach.hpp"

namespace yokotame {

/// What a network that is trained here would give up to spare the hand a push of the lever.
inline constexpr Value kUsualPushCost = 20;

/// What an agent wants. A network learns the discounted sum of these, so the two go together.
struct Rewards {
  std::array<Value, 5> clear{};             ///< By lines cleared.
  std::array<Value, 5> all_clear{};         ///< On top of that, when they empty the well.
  std::array<Value, kHeight + 1> height{};  ///< By the height of the stack that a move leaves.
  Value top_out = 0;
  Value push = 0;        ///< For each push of the lever. It settles near ties, and is not learned.
  int horizon_bits = 6;  ///< The future loses one part in 2 to this power with every piece.

  /// Those of `score` do, and those of `survive` do not.
  bool count_points() const { return all_clear != decltype(all_clear){}; }

  Value discounted(Value future) const { return future - (future >> horizon_bits); }

  Value of_move(int lines, int stack_height) const {
    return clear[lines] + (stack_height == 0 ? all_clear[lines] : 0) + height[stack_height];
  }
};

/// What the network makes of one placement.
struct Appraisal {
  Value reward;     ///< For the move itself.
  Outlook outlook;  ///< That, and the worth of the board that it leaves.
};

/// Room for the appraisals of any list of placements.
using Appraisals = std::array<Appraisal, PoseList::kCapacity>;

/// A learned value of boards.
struct Evaluator {
  net::Network network;
  Rewards rewards;
  /// If set, a stack no higher than this gets only a share of a search's effort.
  std::optional<int> calm_height;

  void appraise(const Board& board, std::span<const Pose> placements, Appraisals& out) const;
};

/// What a piece can be expected to do, when its charge is chosen before the preview shows and its
/// placement after.
struct Prospect {
  Value value = 0;      ///< The mean over previews, less the shortfall.
  int charge = 0;       ///< An index into kCharges.
  Value shortfall = 0;  ///< What a skill loses by seeing the preview late, and by slips.
};

/// `placements` must not be empty.
Prospect best_prospect(const ByCharge& reach, std::span<const Pose> placements,
                       const Appraisals& appraisals, const Skill& skill);

}  // namespace yokotame
