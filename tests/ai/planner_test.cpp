#include "ai/sega/planner.hpp"

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <set>
#include <sstream>

#include "ai/brute_force.hpp"
#include "ai/positions.hpp"
#include "ai/sega/habits.hpp"
#include "ai/sega/reach/exact_reach.hpp"
#include "ai/sega/reach/quick_reach.hpp"
#include "support/files.hpp"

namespace yokotame::test {
namespace {

/// Set YOKOTAME_TRIALS to run the property tests that many times longer.
int trials(int usual) {
  const char* factor = std::getenv("YOKOTAME_TRIALS");
  return usual *
         (factor == nullptr ? 1 : static_cast<int>(whole_number(factor, 1, 100'000).value()));
}

/// A position at a row in 1, 2 or 4 frames; any slower, and the brute force takes too long.
Table random_table(Random& random, int revision) {
  const int level = std::array{15, 15, 15, 15, 9, 8}[random.below(6)];
  const int height = level == 15 ? 12 + random.below(8) : 17 + random.below(3);
  return {sega::Game({.level = level,
                      .queue = {kPieces[random.below(kPieceCount)]},
                      .stack = random_stack(random, height),
                      .revision = revision})};
}

/// Plays as a person might, with no regard for any limit.
void fidget(Table& table, Random& random, int frames) {
  Input input;
  for (; frames > 0 && table.game.state().pieces == 0; --frames) {
    if (random.below(12) == 0) input.lever = static_cast<Lever>(random.below(5));
    if (random.below(6) == 0) input.buttons = static_cast<std::uint8_t>(random.below(8));
    table.play(input);
  }
}

void check_against_brute_force(const Table& table, Hand hand, int taps = kUsualTaps) {
  INFO(name_of(hand));
  const sega::State& state = table.game.state();
  CHECK(HandMemory::of(state) == table.memory);
  const std::map<Cells, int> expected = brute_force(table.game, table.memory, hand, taps);
  const ReachProblem problem(state, table.memory, hand, taps);
  const std::vector<Pose> placements = reachable(state, table.memory, hand, taps);
  REQUIRE(placements.size() == expected.size());
  for (const Pose placement : placements) {
    REQUIRE(expected.contains(cells(placement)));
    const std::optional<Plan> plan = plan_to(state, table.memory, hand, placement, taps);
    REQUIRE(plan);
    check_plan(table, hand, *plan, taps);
    if (hand != Hand::human) CHECK(std::ssize(plan->inputs) == expected.at(cells(placement)));
    check_plan(table, hand, {placement, traced_path(problem, placement).value()}, taps);
  }
  CHECK(search_reach(problem, conceivable_placements(problem)) == exact_reach(problem));
}

/// Returns how many positions the file has.
int check_worked_positions(const std::string& file, int revision) {
  std::istringstream lines(contents_of(source_path(file)));
  int positions = 0;
  for (std::string line; std::getline(lines, line); ++positions) {
    const auto example = nlohmann::json::parse(line);
    const Stack stack = stack_of(example["rows"].get<std::vector<std::string>>());
    for (const Hand hand : kLimitedHands) {
      for (const Piece piece : kPieces) {
        INFO("position ", positions + 1, ", ", name_of(hand), ", ", letter(piece));
        const Table table = {sega::Game(
            {.level = example["level"], .queue = {piece}, .stack = stack, .revision = revision})};
        const std::vector<Pose> placements = reachable(table.game.state(), {}, hand);
        CHECK(placements.size() ==
              example["placements"][std::string(name_of(hand))][std::string{letter(piece)}]
                  .get<std::size_t>());
        for (const Pose placement : placements) {
          check_plan(table, hand, plan_to(table.game.state(), {}, hand, placement).value());
        }
      }
    }
  }
  return positions;
}

TEST_CASE("the worked positions have their counts, and every plan works") {
  CHECK(check_worked_positions("tests/cases/reach.jsonl", 1) == 18);
  CHECK(check_worked_positions("tests/cases/revision-2/reach.jsonl", 2) == 10);
}

TEST_CASE("from the start of a game the planner equals the brute force, and mash is quickest") {
  for (int seed = 0; seed < trials(6); ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Table table = random_table(random, 1 + seed % kLatestRevision);
    for (const Hand hand : kLimitedHands) check_against_brute_force(table, hand);
  }
}

TEST_CASE("so it does from wherever a person leaves off") {
  for (int seed = 0; seed < trials(16); ++seed) {
    CAPTURE(seed);
    Random random(1'000'000 + seed);
    Table table = random_table(random, 1 + seed % kLatestRevision);
    fidget(table, random, 15 + random.below(45));
    for (const Hand hand : kLimitedHands) check_against_brute_force(table, hand);
  }
}

TEST_CASE("so it does at every tap rate") {
  for (int seed = 0; seed < trials(2 * (kMostTaps - kFewestTaps + 1)); ++seed) {
    CAPTURE(seed);
    Random random(2'000'000 + seed);
    Table table = random_table(random, 1 + random.below(kLatestRevision));
    if (seed % 2 != 0) fidget(table, random, 15 + random.below(45));
    check_against_brute_force(table, Hand::human,
                              kFewestTaps + seed / 2 % (kMostTaps - kFewestTaps + 1));
  }
}

TEST_CASE("so it does when a person has just gone straight from one side to the other") {
  for (int seed = 0; seed < trials(8); ++seed) {
    CAPTURE(seed);
    Random random(3'000'000 + seed);
    Table table = random_table(random, seed % 4 == 0 ? 1 : 2);
    const bool leftward = random.below(2) == 0;
    for (int frame = 24 + random.below(10); frame > 0; --frame) {
      table.play({leftward ? Lever::right : Lever::left});
    }
    for (int frame = random.below(6); frame >= 0; --frame) {
      table.play({leftward ? Lever::left : Lever::right});
    }
    for (const Hand hand : kLimitedHands) check_against_brute_force(table, hand);
  }
}

TEST_CASE("a piece can be made to lock in mid-slide, where no tap or wall would stop it") {
  for (const int revision : kEveryRevision) {
    Table table = {sega::Game({.level = 15, .queue = {Piece::I}, .revision = revision})};
    for (int frame = 0; frame < 45; ++frame) {
      table.play({Lever::left, frame == 31 ? kButtonA : std::uint8_t{0}});
    }
    while (table.game.state().active.lock < 6) table.play({});
    // From the left wall there is time for three taps, or for a late slide of up to six columns.
    CHECK(plan_to(table.game.state(), table.memory, Hand::human, {Piece::I, 1, 2, 16}));
    check_against_brute_force(table, Hand::human);
  }
}

TEST_CASE("the quick generator claims only what its charge can reach, at any gravity") {
  for (int seed = 0; seed < trials(150); ++seed) {
    CAPTURE(seed);
    Random random(2'000'000 + seed);
    const int level = seed % 2 == 0 ? 15 : random.below(15);
    const Setup setup = {.level = level,
                         .queue = {kPieces[seed % kPieceCount]},
                         .stack = random_stack(random, 8 + random.below(13)),
                         .revision = 1 + random.below(kLatestRevision)};
    const Hand hand = seed % 3 == 0 ? kLimitedHands[random.below(2)] : Hand::human;
    for (const Lever charge : kCharges) {
      Table table = {sega::Game(setup)};
      for (int frame = 0; frame <= sega::kEntryDelay; ++frame) table.play({charge});
      const ReachProblem problem(table.game.state(), table.memory, hand);
      const PoseSet claimed =
          quick_reach(problem.map(), hand, problem.gravity(), setup.revision)[charge_index(charge)];
      if (!table.game.over()) CHECK(search_reach(problem, claimed) == claimed);
    }
  }
}

TEST_CASE("the sweep's own path works at any gravity, wherever a person leaves off") {
  for (int seed = 0; seed < trials(12); ++seed) {
    CAPTURE(seed);
    Random random(4'000'000 + seed);
    Table table = {sega::Game({.level = random.below(15),
                               .queue = {kPieces[seed % kPieceCount]},
                               .stack = random_stack(random, 17),
                               .revision = 1 + seed % kLatestRevision})};
    fidget(table, random, random.below(90));
    const Hand hand = kLimitedHands[seed % kLimitedHands.size()];
    const ReachProblem problem(table.game.state(), table.memory, hand);
    const PoseSet in_reach = exact_reach(problem);
    for (const Pose placement : conceivable_placements(problem).list(problem.map().piece())) {
      const auto inputs = traced_path(problem, placement);
      REQUIRE(inputs.has_value() == in_reach.contains(placement));
      if (inputs) check_plan(table, hand, {placement, *inputs});
    }
  }
}

TEST_CASE("from revision 2 the human hand may not reverse, and tas gains a frame by it") {
  const HandMemory left = {{Lever::left}};
  CHECK_FALSE(broken_limit(Hand::human, left, {Lever::right}, 1));
  CHECK(broken_limit(Hand::human, left, {Lever::right}, 2) ==
        "the lever goes straight from one side to the other");
  CHECK_FALSE(broken_limit(Hand::human, left, {Lever::down}, 2));
  CHECK_FALSE(broken_limit(Hand::mash, left, {Lever::right}, 2));
  CHECK(within_limits(left, limits_of(Hand::human, 2), {Lever::right}) == Input{});

  // Two columns back from the right wall, and down.
  const auto frames_under = [](int revision) {
    Table table = {sega::Game({.level = 15, .queue = {Piece::O}, .revision = revision})};
    while (table.game.state().active.lock == 0) table.play({Lever::right});
    return plan_to(table.game.state(), Hand::tas, {Piece::O, 0, 5, 17}).value().inputs.size();
  };
  CHECK(frames_under(1) == 4);
  CHECK(frames_under(2) == 3);
}

TEST_CASE("there is no plan to a placement that is out of reach, or is no placement") {
  Stack wall;
  for (int y = 2; y < kHeight; ++y) wall.set({1, y}, Tile::garbage);
  const sega::Game game({.level = 15, .queue = {Piece::I}, .stack = wall});
  CHECK_FALSE(plan_to(game.state(), {}, Hand::mash, {Piece::I, 1, -2, 16}));  // Behind the wall.
  CHECK_FALSE(plan_to(game.state(), {}, Hand::human, {Piece::I, 0, 3, 5}));   // In mid-air.
  CHECK_FALSE(plan_to(game.state(), {}, Hand::human, {Piece::O, 0, 3, 17}));
  CHECK(plan_to(game.state(), {}, Hand::human, {Piece::I, 0, 3, 18}));
}

/// What a human plan does on an empty well at top speed.
struct Manner {
  int pushes = 0;
  bool charged = false;
  int turns_in_the_air = 0;
  int closest_presses = 99;
  Lever last = Lever::neutral;
};

Manner manner_of(Pose target) {
  Table table = {sega::Game({.level = 15, .queue = {target.piece}})};
  const Plan plan = plan_to(table.game.state(), {}, Hand::human, target).value();
  Manner manner;
  int since_turn = 99;
  for (const Input input : plan.inputs) {
    manner.pushes += static_cast<int>(direction(input.lever) != 0 && input.lever != manner.last);
    manner.last = input.lever;
    const sega::Events events = table.play(input);
    if (events.spawned)
      manner.charged =
          direction(input.lever) != 0 && table.memory.held >= sega::das_delay(table.game.state());
    manner.turns_in_the_air += static_cast<int>(events.turned && !events.was_grounded);
    ++since_turn;
    if (events.turned)
      manner.closest_presses = std::min(manner.closest_presses, std::exchange(since_turn, 0));
  }
  return manner;
}

TEST_CASE(
    "the human hand charges for a wall, turns after landing at a calm pace, and locks with down") {
  const Manner manner = manner_of({Piece::T, 2, 0, 17});
  CHECK(manner.charged);
  CHECK(manner.pushes == 1);
  CHECK(manner.turns_in_the_air == 0);
  CHECK(manner.closest_presses >= 8);
  CHECK(manner.last == Lever::down);
}

TEST_CASE(
    "the human hand taps once for one column, and comes back from a wall rather than tap thrice") {
  const Manner near = manner_of({Piece::O, 0, 4, 17});
  CHECK_FALSE(near.charged);
  CHECK(near.pushes == 1);
  const Manner far = manner_of({Piece::O, 0, 6, 17});
  CHECK(far.charged);
  CHECK(far.pushes == 2);
}

}  // namespace
}  // namespace yokotame::test
