#include "ai/match.hpp"
#include "ai/positions.hpp"
#include "ai/sega/agents.hpp"
#include "ai/sega/controller.hpp"
#include "ai/sega/reach/exact_reach.hpp"
#include "ai/wells/controller.hpp"
#include "support/files.hpp"

namespace yokotame::wells {
namespace {

constexpr int kLightEffort = 600;
/// Values are multiples of this, so that the price of the frames stays in the remainder.
constexpr Value kValueStep = 200;

/// A piece that has just appeared over a rough stack, with a table of random values.
struct RandomPiece {
  RandomPiece(Random& random, int level, Hand hand, int revision)
      : table{sega::Game({.level = level,
                          .queue = {kPieces[random.below(kPieceCount)]},
                          .stack = test::random_stack(random, 4 + random.below(14)),
                          .revision = revision})},
        lever_states(shared_lever_states(hand, revision)) {
    while (table.game.state().phase == sega::Phase::entry) table.play({});
    const ReachProblem problem(table.game.state(), table.memory, hand);
    placements = conceivable_placements(problem).list(problem.map().piece());
    for (std::size_t i = 0; i < placements.size(); ++i)
      values.push_back(-kValueStep * random.below(80));
    losses.fill(problem.map(), problem.gravity(), placements, values, lever_states, {});
  }

  Value loss_in(const test::Table& now) const {
    const sega::State& state = now.game.state();
    return state.pieces > 0 ? least_loss({state.active.pose})
                            : losses.at(state.active, lever_states.of(now.memory));
  }

  Value least_loss(const std::vector<Pose>& among) const {
    Value best = std::numeric_limits<Value>::min();
    for (const Pose pose : among)
      best = std::max(best, values[std::ranges::find(placements, pose) - placements.begin()]);
    return std::ranges::max(values) - best;
  }

  /// The engine after each input that the lever allows.
  std::vector<test::Table> successors() const {
    std::vector<test::Table> all;
    for (const LeverStates::Step& step : lever_states.steps(lever_states.of(table.memory))) {
      for (const bool press : {false, true}) {
        all.emplace_back(table).play(SearchState{{}, table.memory}.input(step.lever, press));
      }
    }
    return all;
  }

  test::Table table;
  LeverStates lever_states;
  PoseList placements;
  std::vector<Value> values;
  LossTable losses;
};

/// Plays until a well has placed `pieces`, and checks the hand's limit in every well.
std::vector<Input> play_on(Controller& controller, Match& match, Hand hand, int pieces) {
  std::vector<Input> inputs;
  const int revision = sega_states(match.states()).front().revision;
  bool keeps_limit = true;
  while (!match.topped_out() && match.most_pieces() < pieces) {
    inputs.push_back(controller.next_input(match.states(), match.memories()));
    for (const ControllerMemory& memory : match.memories()) {
      keeps_limit = keeps_limit && !broken_limit(hand, memory.hand(), inputs.back(), revision);
    }
    match.step(inputs.back());
  }
  CHECK(keeps_limit);
  return inputs;
}

std::int64_t total_lines(const Match& match) {
  std::int64_t lines = 0;
  for (const sega::State& state : sega_states(match.states())) lines += state.lines;
  return lines;
}

TEST_CASE("a state's loss is one frame more than the least that the engine can go on to") {
  for (int seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Hand hand = seed % 2 == 0 ? Hand::human : Hand::tas;
    RandomPiece piece(random, hand == Hand::human ? 14 + random.below(2) : random.below(20), hand,
                      1 + seed / 2 % kLatestRevision);
    while (piece.table.game.state().pieces == 0) {
      const std::vector<test::Table> next = piece.successors();
      Value least = std::numeric_limits<Value>::max();
      for (const test::Table& table : next) least = std::min(least, piece.loss_in(table));
      REQUIRE(piece.loss_in(piece.table) == least + piece.losses.of_frame());
      // Down comes last. It is seldom taken, so that the piece wanders on the stack.
      const int choices =
          std::ssize(next) > 2 && random.below(4) > 0 ? std::ssize(next) - 2 : std::ssize(next);
      piece.table = next[random.below(choices)];
    }
  }
}

TEST_CASE("the table finds all that the planner can reach by mashing, and nothing beyond tas") {
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(1000 + seed);
    const RandomPiece piece(random, 15, Hand::tas, 1 + seed % kLatestRevision);
    const auto planned = [&](Hand hand) {
      return piece.least_loss(reachable(piece.table.game.state(), piece.table.memory, hand));
    };
    const Value loss = piece.loss_in(piece.table) / kValueStep * kValueStep;
    CHECK(loss <= planned(Hand::mash));
    CHECK(loss >= planned(Hand::tas));
  }
}

TEST_CASE("well K of seed S is dealt the list of seed 4S + K, which wraps") {
  CHECK(mode_of(Ruleset::sega, 2).well_setup({.seed = 5}, 3).seed == 23);
  CHECK(mode_of(Ruleset::sega, 2).well_setup({.seed = kSeedCount - 1}, 1).seed == kSeedCount - 3);
  CHECK(sega_states(Match({.seed = 5}, 3).states())[2] == sega::Game({.seed = 22}).state());
}

TEST_CASE(
    "a well's priority grows as it falls behind, as its stack rises and as its piece nears "
    "locking") {
  const Weights weights = {.behind = 3, .danger = 10, .urgency = 60};
  sega::Game game({.level = 15, .queue = {Piece::O}});
  std::array<sega::State, 2> states = {game.state(), game.state()};
  CHECK(priority_of(states, 0, weights).weight() == kBasePriority);
  states[1].lines = 5;
  states[1].stack.set({0, kHeight - 9}, Tile::garbage);
  CHECK(priority_of(states, 0, weights) == Priority{.behind = 15});
  CHECK(priority_of(states, 1, weights) == Priority{.danger = 30});

  int urgency = 0;
  for (; game.state().pieces == 0; game.step({})) {
    const int now = priority_of({&game.state(), 1}, 0, weights).urgency;
    CHECK(now >= urgency);
    urgency = now;
  }
  CHECK(urgency == 59);
}

TEST_CASE("an input costs a well only what it puts out of reach, and nothing in a delay") {
  const Stack slot = test::stack_of(std::vector<std::string_view>(10, "GGGGGGGGG."));
  Match match({.level = 15, .queue = {Piece::I}, .stack = slot}, 2);
  Controller controller({AgentKind::survive}, Hand::tas);
  const auto of_well = [&] { return controller.well_costs(match.states(), match.memories())[0]; };
  const auto dearest = [&] {
    return std::ranges::max(of_well().costs, {}, &WellCosts::Cost::loss).loss;
  };
  CHECK(of_well().costs.size() == 8);
  CHECK(dearest() == 0);

  while (sega_states(match.states())[0].phase == sega::Phase::entry) match.step({});
  CHECK(of_well().cost_of(Lever::neutral, false) < 100);  // There is still time.

  // The I can stand up only in the air, so a last chance comes before it lands.
  while (of_well().cost_of(Lever::neutral, false) < 500 &&
         sega_states(match.states())[0].active.lock == 0)
    match.step({});
  CHECK(sega_states(match.states())[0].active.lock == 0);
  CHECK(of_well().cost_of(Lever::neutral, false) >= 500);
  CHECK(of_well().cost_of(Lever::right, true) == 0);
}

TEST_CASE("every agent and hand keeps four wells alive at top speed, within the hand's limit") {
  for (const auto& [kind, hand] : {std::pair(AgentKind::survive, Hand::tas),
                                   {AgentKind::survive, Hand::human},
                                   {AgentKind::score, Hand::mash},
                                   {AgentKind::classic, Hand::tas}}) {
    INFO(name_of(kind), ", ", name_of(hand));
    Controller controller({kind, hand == Hand::human ? 0 : kLightEffort}, hand);
    Match match({.seed = 7, .level = 15}, kMaxWells);
    play_on(controller, match, hand, 40);
    CHECK_FALSE(match.topped_out());
    CHECK(total_lines(match) > 30);
  }
}

TEST_CASE("neediest plays one well's whole plan, the highest first, and soon loses another") {
  for (const Hand hand : mode_of(Ruleset::sega, 2).hands) {
    Controller controller({AgentKind::neediest}, hand);
    Match match({.level = 15}, kMaxWells);
    play_on(controller, match, hand, 1000);
    CHECK(match.topped_out());
  }

  Match match({}, 2);
  while (sega_states(match.states())[0].phase == sega::Phase::entry) match.step({});
  std::array states = {sega_states(match.states())[0], sega_states(match.states())[1]};
  states[1].stack.set({0, kHeight - 1}, Tile::garbage);
  Controller({AgentKind::neediest}, Hand::tas)
      .next_input(std::array<AnyState, 2>{states[0], states[1]}, match.memories());
  CHECK_FALSE(match.memories()[0].target());
  ControllerMemory alone;
  sega::Controller(make_agent({AgentKind::survive}), {Hand::tas}, 0).next_input(states[1], alone);
  CHECK(std::ranges::equal(match.memories()[1].planned(), alone.planned()));
}

TEST_CASE("a new controller goes on from a copy of a match exactly as the old one does") {
  const AgentSettings agent = {AgentKind::survive, kLightEffort};
  Controller controller(agent, Hand::tas);
  Match match({.seed = 3, .level = 12}, 3);
  play_on(controller, match, Hand::tas, 6);
  for (int frame = 0; frame < 45; ++frame)
    match.step(controller.next_input(match.states(), match.memories()));
  Match copy = match;
  Controller fresh(agent, Hand::tas);
  CHECK(play_on(fresh, copy, Hand::tas, 14) == play_on(controller, match, Hand::tas, 14));
}

TEST_CASE("a match ends when a piece cannot appear, whatever the controller does") {
  Stack blocked;
  blocked.set({4, 0}, Tile::garbage);
  Match match({.stack = blocked}, 2);
  Controller controller({AgentKind::survive}, Hand::human);
  CHECK(play_on(controller, match, Hand::human, 1).size() == sega::kEntryDelay + 1);
  CHECK(controller.next_input(match.states(), match.memories()) == Input{});
}

TEST_CASE("the weights of version 1 open, and a bad one is named with its line") {
  const Weights sample = load_weights(test::source_path("tests/samples/v1-wells.weights"));
  CHECK(sample == Weights{4, 10, 30, 6, 700, 20, 10});
  CHECK(parse_weights(format_weights(sample), "copy") == sample);
  CHECK_THROWS_WITH_AS(parse_weights(format_weights({.spacing = 61}), "bad"),
                       doctest::Contains("bad:8: spacing"), FileError);
}

}  // namespace
}  // namespace yokotame::wells
