#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string_view>

#include "ai/sega/planner.hpp"
#include "game/random.hpp"

namespace yokotame::test {

inline constexpr std::array<Hand, 3> kLimitedHands = {Hand::tas, Hand::mash, Hand::human};

inline constexpr std::array kEveryRevision = {1, 2};
static_assert(kEveryRevision.size() == kLatestRevision);

/// Rows from top to bottom, resting on the floor.
template <typename Rows = std::initializer_list<std::string_view>>
Stack stack_of(const Rows& rows) {
  Stack stack;
  int y = kHeight - static_cast<int>(std::size(rows));
  for (const auto& row : rows) {
    for (int x = 0; x < kWidth; ++x) {
      if (row[x] != '.') stack.set({x, y}, Tile::garbage);
    }
    ++y;
  }
  return stack;
}

/// A rough stack of up to `height` rows, with towers, overhangs and caves.
inline Stack random_stack(Random& random, int height) {
  Stack stack;
  const int gaps = 2 + random.below(8);
  for (int x = 0; x < kWidth; ++x) {
    const int top = std::max(0, height - random.below(7));
    for (int up = 0; up < top; ++up) {
      if (random.below(gaps) != 0) stack.set({x, kHeight - 1 - up}, Tile::garbage);
    }
  }
  for (int y = 0; y < kHeight; ++y) stack.set({random.below(kWidth), y}, Tile::empty);
  return stack;
}

/// A game and the hand on its controls.
struct Table {
  sega::Game game;
  HandMemory memory{};

  sega::Events play(Input input) {
    const sega::Events events = game.step(input);
    memory.record(input, events.repeated);
    return events;
  }
};

/// Checks that a plan keeps the hand's limit, and locks on its last frame, at its target.
inline void check_plan(Table table, Hand hand, const Plan& plan, int taps = kUsualTaps) {
  const std::int64_t pieces = table.game.state().pieces;
  bool keeps_limit = true;
  bool locks_early = false;
  for (const Input input : plan.inputs) {
    keeps_limit =
        keeps_limit && !broken_limit(hand, table.memory, input, table.game.state().revision, taps);
    locks_early = locks_early || table.game.state().pieces != pieces;
    table.play(input);
  }
  CHECK(keeps_limit);
  CHECK_FALSE(locks_early);
  CHECK(table.game.state().pieces == pieces + 1);
  CHECK(table.game.state().active.pose == plan.target);
}

}  // namespace yokotame::test
