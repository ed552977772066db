#pragma once

#include "ai/sega/eval/evaluator.hpp"
#include "game/random.hpp"

namespace yokotame::tune {

/// What the network should say of a board with `piece` to place.
struct Sample {
  Board board;
  Piece piece;
  Value target;
};

/// How often practice leaves the best path, in chances per 10,000 pieces.
struct Exploration {
  int restart_empty = 0;  ///< So that low boards, and the all clears near them, are seen often.
  int restart_messy = 0;  ///< So that high and broken stacks are seen at all.
  int misdrop = 0;
};

/// What came of some placements.
struct Record {
  std::int64_t pieces = 0;
  std::int64_t lines = 0;
  std::int64_t points = 0;  ///< At the full multiplier.
  std::int64_t tetrises = 0;
  std::int64_t top_outs = 0;
  std::int64_t reward = 0;

  Record& operator+=(const Record& other) {
    for (auto count : {&Record::pieces, &Record::lines, &Record::points, &Record::tetrises,
                       &Record::top_outs, &Record::reward}) {
      this->*count += other.*count;
    }
    return *this;
  }
};

/// An endless game at top speed with the human hand, on generated pieces. It moves a placement at
/// a time with no look-ahead, which is thousands of times quicker than playing frames. It has only
/// the placements that the skill gets reliably, and is late with the preview and slips as that
/// does.
class SelfPlay {
 public:
  SelfPlay(std::uint64_t seed, const Skill& skill, Exploration exploration);

  /// Places one piece, and returns what one ply of search says of the board that it fell on.
  /// `record` gets what the move earns by `rewards`.
  Sample play(const Evaluator& evaluator, const Rewards& rewards, Record& record);

  /// The same for a board that the last move passed over, or with a piece that did not come.
  /// A search asks about those too.
  Sample side_sample(const Evaluator& evaluator);

 private:
  Piece draw() { return kPieces[pieces_.below(kPieceCount)]; }
  Piece draw_unseen() { return kPieces[choices_.below(kPieceCount)]; }
  bool chance(int per_10000) { return choices_.below(10'000) < per_10000; }

  Random pieces_;  // Apart from the choices, so that all weights get the same pieces.
  Random choices_;
  Skill skill_;
  Exploration exploration_;
  Board board_;
  Board passed_over_;
  Piece piece_;
};

/// A stack up to `height` rows high, with the holes and steps of a game gone wrong.
Board messy_board(Random& random, int height);

}  // namespace yokotame::tune
