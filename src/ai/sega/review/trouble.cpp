#include "ai/sega/review/trouble.hpp"

#include <algorithm>
#include <map>

#include "ai/sega/reach/quick_reach.hpp"
#include "game/shapes.hpp"
#include "text/message.hpp"

namespace yokotame::review {

bool reaches_column(const Board& board, int x, int gravity, int revision) {
  const ByCharge reach =
      quick_reach(CollisionMap(board, Piece::I), Hand::human, gravity, revision, kMaster);
  return std::ranges::any_of(any_charge(reach).list(Piece::I), [&](Pose pose) {
    return pose.turn == 1 && pose.x + shape_of(pose).left == x;
  });
}

void Troubles::add(const PlayedPiece& piece) {
  const sega::State& state = piece.spawned.state();
  const std::int64_t number = piece.start.state().pieces + 1;
  const Board before = board_to_place_on(piece.start.state());
  Board board = before;
  board.add(piece.placement());
  for (int x = 0; x < kWidth; ++x) {
    for (int row = before.height(x); row < board.height(x); ++row) covered_by_[row][x] = number;
  }
  for (int row = kHeight - 1; row >= 0; --row) {
    if ((board.full_rows() >> row & 1U) != 0) covered_by_.erase(covered_by_.begin() + row);
  }
  covered_by_.resize(kHeight);
  board.clear_full_rows();
  for (int x = 0; x < kWidth; ++x) {
    for (int row = 0; row < kHeight; ++row) {
      if (row >= board.height(x) || (board.columns[x] >> row & 1U) != 0) covered_by_[row][x] = 0;
    }
  }

  for (const int side : {0, 1}) {
    if (reaches_column(board, side * (kWidth - 1), sega::gravity(state), state.revision)) {
      cut_off_by_[side] = 0;
    } else if (cut_off_by_[side] == 0) {
      cut_off_by_[side] = number;
    }
  }
}

void Troubles::explain(std::span<const PieceReview> reviews, TopOut& top_out) const {
  std::map<std::int64_t, Message> faults;
  faults[cut_off_by_[0]] =
      msg("The trouble began with piece {number}, after which the left wall was out of reach.");
  faults[cut_off_by_[1]] =
      msg("The trouble began with piece {number}, after which the right wall was out of reach.");
  for (const auto& row : covered_by_) {
    for (const std::int64_t number : row)
      faults[number] =
          msg("The trouble began with piece {number}, which left a hole that was never dug out.");
  }
  faults.erase(0);
  if (faults.empty()) return;
  auto first = std::ranges::find_if(
      faults, [&](const auto& fault) { return reviews[fault.first - 1].loss >= kInaccuracyLoss; });
  if (first == faults.end()) first = faults.begin();
  top_out.origin = first->first;
  top_out.origin_sentence = tr(first->second, {{"number", first->first}});
}

}  // namespace yokotame::review
