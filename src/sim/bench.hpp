#pragma once

#include <functional>
#include <string>
#include <vector>

#include "yokotame/hand.hpp"
#include "yokotame/movie.hpp"
#include "yokotame/sega.hpp"

/// Measures the speed of each part on one thread, in processor time.
namespace yokotame::bench {

/// A mid-game board with the piece to place and the one after it.
struct Position {
  Stack stack;
  Piece piece;
  Piece preview;
};

/// One game of `score` at top speed on generated pieces: its inputs, and where each piece fell.
struct Sample {
  Movie movie;
  std::vector<Position> positions;
};

Sample sample_game(int pieces);

struct Speed {
  std::string key;   ///< For JSON.
  std::string what;  ///< For people.
  double per_second = 0;
};

/// Times every part for about `seconds` each. Engine frames come first.
std::vector<Speed> measure(const Sample& sample, double seconds,
                           const std::function<void(double share)>& progress);

/// How many placements the human hand has at top speed, and how many the quick generator misses.
struct Misses {
  std::int64_t placements = 0;
  std::int64_t missed = 0;
};

Misses count_misses(const Sample& sample);

/// The worst of the planner: paths under the overhangs of rough stacks, for every hand.
struct SlowestPath {
  std::int64_t paths = 0;
  double seconds = 0;
};

/// Plans such paths for about `seconds` in all.
SlowestPath slowest_path(double seconds);

/// A hash of every input of a short game by each agent with each hand. A change that leaves it
/// alone has not altered play.
std::uint64_t signature(const Skill& skill);

}  // namespace yokotame::bench
