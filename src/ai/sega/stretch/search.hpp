#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "ai/sega/stretch/levels.hpp"
#include "yokotame/hand.hpp"

/// A stretch is a run of placements that ends in an all clear. `route` and `seer` both chain them.
namespace yokotame::stretch {

/// Five pieces fill two rows, so the well can be empty only every five pieces.
inline constexpr int kPiecesPerStep = 5;
inline constexpr int kLinesPerStep = 2;
/// The highest stack of a search, and of one that is `tall`.
inline constexpr int kLowRows = 6;
inline constexpr int kTallRows = 10;

/// An all clear to look for.
struct Query {
  Board board{};                ///< No higher than the search goes.
  std::vector<Piece> pieces{};  ///< With the board, they must make whole rows.
  int last_clear = 0;           ///< The rows that the last of them clears.
  Hand hand = Hand::human;
  int revision = kLatestRevision;
  LevelProgress level{};
  int width = 0;        ///< Boards kept at each step, for each count of lines.
  bool tall = false;    ///< It leaves more room for tetrises on the way, and is slower.
  int frame_price = 0;  ///< The points that it would give to save a frame.
  /// If the pieces are to stall, the gravity that each can expect.
  std::vector<int> stall_gravities{};
  /// If not 0, this many pieces just before the last must clear enough lines for a level.
  int level_up_within = 0;

  bool operator==(const Query&) const = default;
};

struct Stretch {
  std::vector<Pose> placements{};      ///< None if the search failed.
  std::vector<std::uint8_t> clears{};  ///< The rows that each fills.
  int nodes = 0;                       ///< The boards that the search expanded.

  bool found() const { return !placements.empty(); }
  /// Its points from this level on, which it advances.
  int play(LevelProgress& level) const;
};

/// The richest stretch that a beam search finds. Every move is one that the hand can make at top
/// speed. It can be stopped.
///
/// One beam runs forward from the board and another backward from the empty well, lifting pieces
/// off and putting rows back. Both keep the most compact stacks, of which there are few, so they
/// meet in the middle far more often than either would reach the other's root.
Stretch find_stretch(const Query& query);

/// Bytes that find_stretch() may need for each unit of width.
std::size_t bytes_per_width(int pieces);

/// Whether a piece can be the last of an all clear of this many rows, if time is no limit.
bool can_all_clear(Piece piece, int rows);

}  // namespace yokotame::stretch
