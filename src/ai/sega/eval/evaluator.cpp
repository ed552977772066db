#include "ai/sega/eval/evaluator.hpp"

#include <limits>
#include <numeric>

#include "ai/sega/agents/foresight.hpp"

namespace yokotame {
namespace {

constexpr Value kNothing = std::numeric_limits<Value>::min() / 8;

/// The mean loss when a piece that was meant for placements[aim] slips, times the chance of that.
Value slip_loss(std::span<const Pose> placements, const Appraisals& appraisals, std::size_t aim,
                const Skill& skill) {
  const Value meant = mean_over_previews(appraisals[aim].outlook);
  std::int64_t loss = 0;
  int count = 0;
  for (std::size_t i = 0; i < placements.size(); ++i) {
    if (!is_one_slip_from(placements[aim], placements[i])) continue;
    loss += std::max(0, meant - mean_over_previews(appraisals[i].outlook));
    ++count;
  }
  return static_cast<Value>(loss * misdrops_of(skill) / kAlwaysSlips / std::max(count, 1));
}

}  // namespace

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
                       const Appraisals& appraisals, const Skill& skill) {
  const bool fallible = skill.is_fallible();
  Prospect best = {kNothing, 0};
  std::size_t aim = 0;
  for (int charge = 0; charge < std::ssize(reach); ++charge) {
    Outlook top;
    top.fill(kNothing);
    std::pair<Value, std::size_t> blind = {kNothing, 0};  // The best without the preview.
    std::size_t reached = 0;
    for (std::size_t i = 0; i < placements.size(); ++i) {
      if (!reach[charge].contains(placements[i])) continue;
      ++reached;
      const Outlook& outlook = appraisals[i].outlook;
      for (int next = 0; next < kPieceCount; ++next) top[next] = std::max(top[next], outlook[next]);
      if (fallible) blind = std::max(blind, {mean_over_previews(outlook), i});
    }
    const Value informed = std::reduce(top.begin(), top.end()) / kPieceCount;
    const Value value = fallible ? between(informed, blind.first, skill) : informed;
    if (value > best.value) {
      best = {value, charge, informed - value};
      aim = blind.second;
    }
    if (reached == placements.size()) break;  // No other charge can do better.
  }
  const Value slips = skill.slips > 0 ? slip_loss(placements, appraisals, aim, skill) : 0;
  return {best.value - slips, best.charge, best.shortfall + slips};
}

}  // namespace yokotame
