#include <doctest/doctest.h>

#include <algorithm>
#include <stdexcept>

#include "ai/positions.hpp"
#include "yokotame/planner.hpp"
#include "yokotame/player.hpp"

namespace yokotame::test {
namespace {

/// The inputs that `player` gives until `pieces` more have locked.
std::vector<Input> inputs_for(Player& player, sega::Game& game, int pieces) {
  std::vector<Input> inputs;
  for (const std::int64_t last = game.state().pieces + pieces;
       !game.over() && game.state().pieces < last;) {
    player.play_frame(game);
    inputs.push_back(game.state().input);
  }
  return inputs;
}

TEST_CASE("a player notices that a saved game is put back, and keeps its hand's limit") {
  const auto agent = built_in_agent("classic");
  for (const int saved_at : {10, 33, 45, 58, 140, 203}) {
    CAPTURE(saved_at);
    Table table = {sega::Game({.seed = 5, .level = 15})};
    Player player(agent, Hand::human);
    for (int frame = 0; frame < saved_at; ++frame) {
      const bool repeated = player.play_frame(table.game).repeated;
      table.memory.record(table.game.state().input, repeated);
    }
    sega::Game game = table.game;
    for (int frame = 0; frame < 97; ++frame) player.play_frame(game);

    game = table.game;
    const std::vector<Input> inputs = inputs_for(player, game, 3);
    game = table.game;
    Player newcomer(agent, Hand::human);
    CHECK(inputs == inputs_for(newcomer, game, 3));
    CHECK(std::ranges::all_of(inputs, [&](Input input) {
      const bool allowed = !broken_limit(Hand::human, table.memory, input, kLatestRevision);
      table.play(input);
      return allowed;
    }));
  }
}

TEST_CASE("a game that is put back to a lock is played again as it was") {
  sega::Game game({.seed = 8, .level = 15});
  Player player(built_in_agent("classic"), Hand::human);
  inputs_for(player, game, 4);
  const sega::Game saved = game;
  const std::vector<Input> first = inputs_for(player, game, 4);
  for (int frame = 0; frame < 40; ++frame) player.play_frame(game);
  game = saved;
  CHECK(inputs_for(player, game, 4) == first);
}

TEST_CASE("the public planner plans on any board, for a game that begins on it") {
  Random random(4);
  for (const int revision : kEveryRevision) {
    for (const Hand hand : kLimitedHands) {
      const Setup setup = {.level = 15,
                           .queue = {Piece::J},
                           .stack = random_stack(random, 14),
                           .revision = revision};
      const Observation position = {.board = setup.stack.board(),
                                    .piece = Piece::J,
                                    .hand = hand,
                                    .level = 15,
                                    .revision = revision};
      const Table table = {sega::Game(setup)};
      const std::vector<Pose> placements = reachable(position);
      CHECK(placements.size() > 10);
      CHECK(placements == reachable(table.game.state(), hand));
      for (const Pose placement : placements)
        check_plan(table, hand, plan_to(position, placement).value());
    }
  }
}

TEST_CASE("the public planner clears full rows, and refuses what is out of range") {
  const Observation position = {.board = stack_of({"GGGGGGGGGG"}).board(), .piece = Piece::O};
  CHECK(reachable(position) == reachable(Observation{.board = {}, .piece = Piece::O}));
  CHECK_FALSE(plan_to(position, {Piece::O, 1, 3, 17}));
  CHECK_FALSE(plan_to(position, {Piece::O, 0, 100, -100}));
  CHECK_THROWS_AS(reachable(Observation{.board = {}, .level = 100}), std::invalid_argument);
  CHECK_THROWS_AS(reachable(Observation{.board = {}, .revision = 0}), std::invalid_argument);
  CHECK_THROWS_AS(built_in_agent("seer"), std::invalid_argument);
}

TEST_CASE("the naive hand has a plan only where its habit gets it") {
  Observation position = {.board = {}, .piece = Piece::O, .hand = Hand::naive};
  const Pose by_the_wall = {Piece::O, 0, -1, 17};
  check_plan({sega::Game({.queue = {Piece::O}})}, Hand::naive,
             plan_to(position, by_the_wall).value());
  position.level = 15;
  position.board.columns[2] = 0x3FF;
  CHECK(std::ranges::count(reachable(position), by_the_wall) == 1);
  CHECK_FALSE(plan_to(position, by_the_wall));
}

}  // namespace
}  // namespace yokotame::test
