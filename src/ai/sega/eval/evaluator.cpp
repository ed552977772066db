#include "ai/sega/eval/evaluator.hpp"

#include <limits>
#include <numeric>

#include "game/sega/rules.hpp"

namespace yokotame {

void Evaluator::appraise(const Board& board, std::span<const Pose> placements,
                         Appraisals& out) const {
  for_each_batch(board, placements, [&](std::size_t first, const Afterstates& boards) {
    const net::BatchInputs inputs(boards, network.window);
    for (int i = 0; i < boards.size(); ++i) {
      net::Activations activations;
      net::evaluate(network, inputs.of(i), activations);
      const int height = inputs.features()[Feature::stack_height][i];
      // The rules say for certain whether a piece can appear, so the network is not asked.
      if (height >= kHeight - 1) {
        for (const Piece next : kPieces) {
          if (!boards.board(i).fits(sega::spawn_pose(next)))
            activations.values[static_cast<int>(next)] = rewards.top_out;
        }
      }
      Appraisal& appraisal = out[first + i];
      appraisal.reward = rewards.of_move(boards.lines[i], height);
      for (int next = 0; next < kPieceCount; ++next) {
        appraisal.outlook[next] = appraisal.reward + rewards.discounted(activations.values[next]);
      }
    }
  });
}

Prospect best_prospect(const ByCharge& reach, std::span<const Pose> placements,
                       const Appraisals& appraisals) {
  constexpr Value kNothing = std::numeric_limits<Value>::min() / 8;
  Prospect best = {kNothing, 0};
  for (int charge = 0; charge < std::ssize(reach); ++charge) {
    Outlook top;
    top.fill(kNothing);
    std::size_t reached = 0;
    for (std::size_t i = 0; i < placements.size(); ++i) {
      if (!reach[charge].contains(placements[i])) continue;
      ++reached;
      for (int next = 0; next < kPieceCount; ++next)
        top[next] = std::max(top[next], appraisals[i].outlook[next]);
    }
    const Value mean = std::reduce(top.begin(), top.end()) / kPieceCount;
    if (mean > best.value) best = {mean, charge};
    if (reached == placements.size()) break;  // No other charge can do better.
  }
  return best;
}

}  // namespace yokotame
