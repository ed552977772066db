#pragma once

#include <functional>
#include <span>
#include <vector>

#include "yokotame/hand.hpp"
#include "yokotame/piece.hpp"

namespace yokotame::route {

/// Five pieces fill two rows, so the well can be empty only after a multiple of five.
inline constexpr int kPiecesPerStep = 5;
inline constexpr int kLinesPerStep = 2;
/// In one stretch.
inline constexpr int kMostLines = 20;

/// Placements that take an empty well to an empty well.
struct Stretch {
  int first = 0;  ///< The index in the list of the first piece.
  std::vector<Pose> placements;
  int points = 0;  ///< At the full multiplier.

  int end() const { return first + static_cast<int>(placements.size()); }

  bool operator==(const Stretch&) const = default;
};

/// An all clear to look for.
struct Finish {
  int end = 0;  ///< The pieces placed by then.
  int last_clear = 0;
  int most_lines = kMostLines;  ///< How far back to look for an empty well.
  /// Above 0, the search favours placements that have ledges to stall on. Each value gives other
  /// stretches.
  int ledge_worth = 0;
};

/// Whether a piece can be the last of an all clear of this many rows, if time is no limit.
bool can_all_clear(Piece piece, int rows);

/// Bytes that find_stretches() may need for each unit of width.
std::size_t bytes_per_width(int most_lines);

/// The best stretch found for each length, by a beam search that keeps `width` boards of each kind
/// at each step. Every move is one that `hand` can make at top speed.
///
/// It runs backward from the empty well: a given piece can be lifted off a board in far fewer ways
/// than it can be put on, and one search serves every start.
std::vector<Stretch> find_stretches(std::span<const Piece> list, Finish finish, Hand hand,
                                    int width, const std::function<bool()>& stopped);

}  // namespace yokotame::route
