#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <unordered_map>

#include "ai/sega/stretch/search.hpp"

namespace yokotame::stretch {

/// Where a chain of stretches starts.
struct Situation {
  Board board{};
  std::vector<Piece> pieces{};  ///< From the next to be placed, as far as the chain may go.
  LevelProgress level{};
  int need = 0;  ///< The points that clears must still bring, or 0 if there is no such goal.
};

/// The points that clears must bring for 999,999, with an allowance for soft drops to come. 0 once
/// the counter has stopped.
int points_needed(int score, int level);

int cells_in(const Board& board);

/// Whether any list of pieces could empty this well, within the height of a search.
bool can_start_from(const Board& board);

/// Chooses the all clears to go for: those that reach the goal in the fewest lines or, if it is
/// further off than the pieces go, those that score the most.
///
/// It does no searching. It assumes the best of each stretch until it is told the result, so its
/// user need search only those that best() names, again and again until all of them are known.
class Chain {
 public:
  /// One stretch, by its pieces in the situation.
  struct Link {
    int first = 0;
    int end = 0;
    int last_clear = 0;
    LevelProgress level{};  ///< At its start.
  };

  /// `style` is the model for queries. Its width is that for a stretch of six lines.
  Chain(Situation situation, Query style);

  /// Empty if no all clear is left to hope for.
  std::vector<Link> best() const;
  /// Null until it has been added.
  const Stretch* result(const Link& link) const;
  Query query(const Link& link) const;
  void add(const Link& link, Stretch stretch);

 private:
  /// The richest way to an empty well with one level.
  struct Arrival {
    int points = 0;
    LevelProgress level{};
    Link last{};
  };
  /// By the pieces placed, and then by the level, highest first.
  using Arrivals = std::vector<std::map<int, Arrival, std::greater<>>>;

  int lines_until(int end) const;
  void extend(int first, const Arrival& from, Arrivals& arrivals) const;
  std::optional<Arrival> follow(const Arrival& from, Link link) const;

  Situation situation_;
  Query style_;
  int cells_ = 0;
  std::map<std::tuple<int, int, int>, Stretch> results_;
};

struct QueryHash {
  std::size_t operator()(const Query& query) const;
};

/// Searches that have been made.
using StretchCache = std::unordered_map<Query, Stretch, QueryHash>;

}  // namespace yokotame::stretch
