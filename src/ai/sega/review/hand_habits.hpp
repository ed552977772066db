#pragma once

#include "ai/sega/review/played_piece.hpp"
#include "ai/sega/review/review.hpp"

namespace yokotame::review {

/// Follows a game, and times the player's taps and charges.
class HabitMeter {
 public:
  void add(const PlayedPiece& piece);
  Habits habits() const;

 private:
  std::vector<int> tap_gaps_;
  std::vector<int> press_lengths_;
  std::vector<int> charge_starts_;
};

/// One for each figure that there is.
std::vector<std::string> habit_sentences(const Habits& habits);

}  // namespace yokotame::review
