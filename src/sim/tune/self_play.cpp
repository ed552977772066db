#include "sim/tune/self_play.hpp"

#include <limits>

#include "ai/sega/agents/foresight.hpp"
#include "game/shapes.hpp"

namespace yokotame::tune {
namespace {

/// One ply of search.
struct Ply {
  Ply(const Evaluator& evaluator, const Board& board, Piece piece, const Skill& skill)
      : reach(quick_reach(CollisionMap(board, piece), Hand::human, 1, kLatestRevision, skill)),
        placements(any_charge(reach).list(piece)),
        prospect{evaluator.rewards.top_out} {
    if (placements.size() == 0) return;
    evaluator.appraise(board, placements, appraisals);
    prospect = best_prospect(reach, placements, appraisals, skill);
  }

  /// The best placement after the chosen charge, when each value is off by up to `noise`.
  std::size_t choose(std::optional<Piece> preview, Random& random, int noise) const {
    std::size_t best = 0;
    Value best_value = std::numeric_limits<Value>::min();
    for (std::size_t i = 0; i < placements.size(); ++i) {
      const Value value = value_given(preview, appraisals[i].outlook) + random.below(noise + 1);
      if (value > best_value && reach[prospect.charge].contains(placements[i])) {
        best = i;
        best_value = value;
      }
    }
    return best;
  }

  /// Where a piece that was meant for placements[aim] ends up after a slip.
  std::size_t slipped(std::size_t aim, Random& random) const {
    std::size_t outcome = aim;
    int count = 0;
    for (std::size_t i = 0; i < placements.size(); ++i) {
      if (is_one_slip_from(placements[aim], placements[i]) && random.below(++count) == 0)
        outcome = i;
    }
    return outcome;
  }

  ByCharge reach;
  PoseList placements;
  Appraisals appraisals;
  Prospect prospect;
};

constexpr int kNearMiss = 6'000;  // Noise that picks a plausible alternative to the best placement.
constexpr int kBlunder = 30'000;

}  // namespace

Board messy_board(Random& random, int height) {
  Board board;
  const int most_tries = 2 + random.below(24);
  while (board.height() < height) {
    // The lowest of a few random drops: the more tries, the tidier the stack.
    const Piece piece = kPieces[random.below(kPieceCount)];
    const PoseList drops = quick_reach(CollisionMap(board, piece), Hand::naive, 1)[0].list(piece);
    if (drops.size() == 0) break;
    Pose lowest = drops[random.below(std::ssize(drops))];
    for (int tries = 1; tries < most_tries; ++tries) {
      const Pose other = drops[random.below(std::ssize(drops))];
      if (altitude(other) < altitude(lowest)) lowest = other;
    }
    board = board_after(board, lowest);
  }
  return board;
}

SelfPlay::SelfPlay(std::uint64_t seed, const Skill& skill, Exploration exploration)
    : pieces_(Random::at(seed, 0).next()),
      choices_(Random::at(seed, 1).next()),
      skill_(skill),
      exploration_(exploration),
      piece_(draw()) {}

Sample SelfPlay::play(const Evaluator& evaluator, const Rewards& rewards, Record& record) {
  if (chance(exploration_.restart_empty)) board_ = {};
  if (chance(exploration_.restart_messy)) board_ = messy_board(choices_, 3 + choices_.below(15));

  const Ply ply(evaluator, board_, piece_, skill_);
  const Sample sample = {board_, piece_, ply.prospect.value};
  piece_ = draw();
  ++record.pieces;
  if (ply.placements.size() == 0) {
    ++record.top_outs;
    record.reward += rewards.top_out;
    board_ = {};
    return sample;
  }

  passed_over_ =
      board_after(board_, ply.placements[ply.choose(draw_unseen(), choices_, kNearMiss)]);
  const bool in_time = choices_.below(kUselessReaction) >= skill_.reaction;
  std::size_t chosen = ply.choose(in_time ? std::optional(piece_) : std::nullopt, choices_,
                                  chance(exploration_.misdrop) ? kBlunder : 0);
  if (chance(misdrops_of(skill_))) chosen = ply.slipped(chosen, choices_);
  board_.add(ply.placements[chosen]);
  const int lines = board_.clear_full_rows();
  record.lines += lines;
  record.points += sega::clear_points(lines, sega::kTopSpeedLevel, board_.empty());
  record.tetrises += static_cast<int>(lines == 4);
  record.reward += rewards.of_move(lines, board_.height());
  return sample;
}

Sample SelfPlay::side_sample(const Evaluator& evaluator) {
  const Piece piece = draw_unseen();
  return {passed_over_, piece, Ply(evaluator, passed_over_, piece, skill_).prospect.value};
}

}  // namespace yokotame::tune
