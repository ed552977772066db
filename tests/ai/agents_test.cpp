#include "ai/agents.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/positions.hpp"
#include "ai/sega/agents.hpp"
#include "ai/sega/agents/all_clear.hpp"
#include "ai/sega/agents/expectimax.hpp"
#include "ai/sega/eval/evaluator_file.hpp"
#include "ai/sega/eval/instruction_sets.hpp"
#include "sim/batch.hpp"
#include "support/files.hpp"
#include "support/saved_as.hpp"

namespace yokotame::test {
namespace {

constexpr std::array<AgentKind, 3> kKinds = {AgentKind::classic, AgentKind::survive,
                                             AgentKind::score};

GameResult one_game(const AgentSettings& agent, Hand hand, const Setup& setup, int pieces) {
  return play_batch({.setup = setup, .hand = {hand}, .pieces = pieces}, agent).front();
}

TEST_CASE("each agent survives top speed with the human hand, in a master's style") {
  for (const AgentKind kind : kKinds) {
    INFO(name_of(kind));
    const GameResult result = one_game({kind, 100}, Hand::human, {.seed = 1, .level = 15}, 200);
    CHECK_FALSE(result.topped_out);
    const Style& style = result.tally.top_speed;
    CHECK(style.per_piece(&Style::repeated) >= 0.30);
    CHECK(style.per_piece(&Style::corrected) >= 0.25);
    CHECK(style.per_piece(&Style::pushes) <= 1.6);
    if (kind == AgentKind::score) CHECK(4 * result.tally.tetrises > result.lines / 2);
  }
}

TEST_CASE("the naive hand does not last at top speed") {
  CHECK(one_game({AgentKind::classic}, Hand::naive, {.level = 15}, 500).topped_out);
}

TEST_CASE("score takes an all clear that this piece or the next can make") {
  using enum Piece;
  const auto all_clears = [](std::vector<Piece> queue, const Stack& stack, int pieces) {
    return one_game({}, Hand::human, {.level = 15, .queue = std::move(queue), .stack = stack},
                    pieces)
        .tally.all_clears;
  };
  CHECK(all_clears({I, T}, stack_of({"GGG....GGG"}), 1) == 1);
  CHECK(all_clears({O, I}, stack_of({"..GGGGGGGG", "..GGGGGGGG"}), 1) == 1);
  CHECK(all_clears({L, L}, stack_of({"GGGGGG....", "GGGGGG...."}), 2) == 1);
  CHECK(all_clears({I, I}, stack_of({"....GG...."}), 2) == 1);
}

TEST_CASE("an all clear beyond the preview is valued by its chance") {
  const Rewards& rewards = built_in_evaluator(AgentKind::score)->rewards;
  const Observation seen = {
      .board = stack_of({"....GGGGG.", "....GGGGG.", "GGGGGGGGG.", "GGGGGGGGG."}).board(),
      .piece = Piece::O,
      .preview = Piece::O,
      .level = 15};
  const std::array<Pose, 2> placements = {{{Piece::O, 0, -1, 15}, {Piece::O, 0, 0, 15}}};
  std::array<Value, 2> bonuses{};
  add_all_clear_chances(rewards, seen, placements, 1'000, bonuses);
  // After both O pieces, one piece in seven makes a tetris that empties the well.
  CHECK(bonuses[0] == doctest::Approx(rewards.all_clear[4] / 7.0).epsilon(0.02));
  CHECK(bonuses[1] == 0);
}

/// A mid-game decision.
struct Puzzle {
  Observation seen;
  std::vector<Pose> placements;

  explicit Puzzle(int seed) {
    Random random(seed);
    const sega::Game game(
        {.level = 15, .queue = {kPieces[seed % kPieceCount]}, .stack = random_stack(random, 7)});
    seen = {.board = game.state().stack.board(), .piece = game.state().next, .level = 15};
    if (seed % 3 != 0) seen.preview = kPieces[random.below(kPieceCount)];
    placements = reachable(game.state(), {}, Hand::human);
  }

  std::vector<Value> values(const Agent& agent) const {
    std::vector<Value> values(placements.size());
    agent.rate(seen, placements, values);
    return values;
  }
};

Value term_named(const std::vector<Term>& terms, std::string_view name) {
  const auto term = std::ranges::find(terms, name, &Term::name);
  REQUIRE(term != terms.end());
  return term->value;
}

TEST_CASE("classic's terms, each worked out afresh, add up to its value") {
  const auto agent = make_agent({AgentKind::classic});
  for (int seed = 0; seed < 4; ++seed) {
    const Puzzle puzzle(seed);
    const std::vector<Value> values = puzzle.values(*agent);
    for (std::size_t i = 0; i < values.size(); i += 5) {
      Value sum = 0;
      for (const Term& term : agent->explain(puzzle.seen, puzzle.placements[i], 0))
        sum += term.value;
      CHECK(sum == values[i]);
    }
  }
}

TEST_CASE("a learned agent's search term is nothing until it searches") {
  for (const AgentKind kind : {AgentKind::survive, AgentKind::score}) {
    for (const int effort : {1, 500}) {
      const auto agent = make_agent({kind, effort});
      const Puzzle puzzle(1);
      const std::vector<Value> values = puzzle.values(*agent);
      int searched = 0;
      for (std::size_t i = 0; i < values.size(); ++i) {
        const auto terms = agent->explain(puzzle.seen, puzzle.placements[i], values[i]);
        searched += static_cast<int>(term_named(terms, "search") != 0);
      }
      CHECK((searched > 0) == (effort > 1));
    }
  }
}

TEST_CASE("the terms of a network with no bias are the whole of its value") {
  auto network = std::make_unique<net::Network>(built_in_evaluator(AgentKind::score)->network);
  network->second.bias = {};
  network->output.bias = {};
  // A unit at its ceiling would act as a bias too.
  for (std::int16_t& weight : network->input) weight /= 2;
  for (int seed = 0; seed < 8; ++seed) {
    const net::ActiveInputs inputs = net::inputs_of(Puzzle(seed).seen.board, network->window);
    net::Activations activations;
    net::evaluate(*network, inputs, activations);
    REQUIRE(std::ranges::max(activations.first) < net::kFirstCeiling);
    Value sum = 0;
    for (const Term& term : net::attribute(*network, inputs, kPieces[seed % kPieceCount]))
      sum += term.value;
    const Value value = activations.values[seed % kPieceCount];
    CAPTURE(value);
    CHECK(std::abs(sum - value) <= 200);  // Rounding.
  }
}

TEST_CASE("the search keeps to its effort, and owes nothing to earlier searches") {
  const auto evaluator = built_in_evaluator(AgentKind::score);
  for (int seed = 0; seed < 6; ++seed) {
    const Puzzle puzzle(seed);
    std::vector<Value> first(puzzle.placements.size());
    std::vector<Value> again(first.size());
    CHECK(expectimax(*evaluator, puzzle.seen, puzzle.placements, {1}, first) == std::ssize(first));
    for (const int effort : {300, 2'000}) {
      const int judged = expectimax(*evaluator, puzzle.seen, puzzle.placements, {effort}, first);
      CHECK(judged > std::ssize(first));
      CHECK(judged <= effort);
      CHECK(expectimax(*evaluator, puzzle.seen, puzzle.placements, {effort}, again) == judged);
      CHECK(again == first);
    }
  }
}

TEST_CASE("score takes a small clear if that stops the counter, and otherwise waits for a tetris") {
  const auto lines_cleared_at = [](int score) {
    const Observation seen = {
        .board = stack_of({"GGGGGGGG..", "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG."}).board(),
        .piece = Piece::O,
        .preview = Piece::T,
        .level = 15,
        .score = score};
    const PoseList placements =
        CollisionMap(seen.board, seen.piece).resting_places().list(seen.piece);
    std::vector<Value> values(placements.size());
    make_agent({AgentKind::score})->rate(seen, placements, values);
    Board after = seen.board;
    after.add(placements[std::ranges::max_element(values) - values.begin()]);
    return after.clear_full_rows();
  };
  CHECK(lines_cleared_at(999'499) == 1);
  CHECK(lines_cleared_at(999'498) == 0);
}

TEST_CASE("once the counter has stopped, score plays as survive on a high stack alone") {
  for (const int height : {4, 12}) {
    Puzzle puzzle(1);
    puzzle.seen.board = {};
    for (int x = 0; x + 1 < kWidth; ++x) puzzle.seen.board.columns[x] = (1U << height) - 1;
    puzzle.placements.clear();
    for (int x = 1; x < 6; ++x)
      puzzle.placements.push_back(
          puzzle.seen.board.dropped(moved(sega::spawn_pose(puzzle.seen.piece), x - 3, 0)));
    const std::vector<Value> safe = puzzle.values(*make_agent({AgentKind::survive}));
    CHECK(puzzle.values(*make_agent({AgentKind::score})) != safe);
    puzzle.seen.score = sega::kMaxScore;
    CHECK((puzzle.values(*make_agent({AgentKind::score})) == safe) == (height == 12));
  }
}

TEST_CASE("every instruction set gives the same values") {
  for (const AgentKind kind : kKinds) {
    const auto agent = make_agent({kind, 600});
    for (int seed = 0; seed < 3; ++seed) {
      const Puzzle puzzle(seed);
      const std::vector<Value> expected = puzzle.values(*agent);
      for (const std::string& set : instruction_sets()) {
        use_instruction_set(set);
        CHECK(puzzle.values(*agent) == expected);
      }
      use_instruction_set(instruction_sets().front());
    }
  }
}

std::string after_version(const std::string& file) {
  return file.substr(file.find('\n'));
}

TEST_CASE("the shipped weights files are the built-in ones, and survive being written again") {
  const Puzzle puzzle(2);
  for (const AgentKind kind : kKinds) {
    const auto file = source_path("assets/weights/" + std::string(name_of(kind)) + ".weights");
    CHECK(puzzle.values(*make_agent({kind, 100, file})) == puzzle.values(*make_agent({kind, 100})));
  }
  WeightsWriter writer("score");
  write_evaluator(writer, *built_in_evaluator(AgentKind::score));
  const bool same = after_version(writer.finish()) ==
                    after_version(contents_of(source_path("assets/weights/score.weights")));
  CHECK(same);
}

TEST_CASE("version 1 weights open, however they were saved") {
  const ScratchFolder folder;
  const Puzzle puzzle(2);
  const auto sample = source_path("tests/samples/v1-classic.weights");
  const std::vector<Value> expected = puzzle.values(*make_agent({AgentKind::classic, 0, sample}));
  CHECK(expected != puzzle.values(*make_agent({AgentKind::classic})));
  for (const auto& [how, bytes] : as_people_save(contents_of(sample))) {
    INFO(how);
    CHECK(puzzle.values(*make_agent({AgentKind::classic, 0, folder.add("重み.weights", bytes)})) ==
          expected);
  }
  const AgentSettings network = {AgentKind::survive, 100,
                                 source_path("tests/samples/v1-survive.weights")};
  CHECK(one_game(network, Hand::human, {.level = 15}, 50).lines >= 15);
}

TEST_CASE("a network of version 1 keeps its numbers when written, and may gain four-column zeros") {
  const std::string sample = contents_of(source_path("tests/samples/v1-score.weights"));
  const std::unique_ptr<Evaluator> old = parse_evaluator(sample, "v1", "score");
  const auto written = [&] {
    WeightsWriter writer("score");
    write_evaluator(writer, *old);
    return writer.finish();
  };
  const bool same = after_version(written()) == after_version(sample);
  CHECK(same);

  const Puzzle puzzle(3);
  const std::vector<Value> values = puzzle.values(
      *make_learned_agent(AgentKind::score, parse_evaluator(sample, "v1", "score"), 300));
  old->network.window = net::Window::four;
  const std::string wider = written();
  CHECK(contains(wider, "four-column-weights:"));
  CHECK(puzzle.values(*make_learned_agent(AgentKind::score, parse_evaluator(wider, "v2", "score"),
                                          300)) == values);
}

TEST_CASE("version 2 weights open, and their four-column inputs count") {
  const std::string sample = contents_of(source_path("tests/samples/v2-score.weights"));
  std::unique_ptr<Evaluator> evaluator = parse_evaluator(sample, "v2", "score");
  WeightsWriter writer("score");
  write_evaluator(writer, *evaluator);
  const bool same = after_version(writer.finish()) == after_version(sample);
  CHECK(same);

  // The sample's other inputs are all zero, so only these can tell two boards apart.
  const Puzzle puzzle(3);
  const std::vector<Value> values = puzzle.values(
      *make_learned_agent(AgentKind::score, parse_evaluator(sample, "v2", "score"), 1));
  evaluator->network.window = net::Window::three;
  CHECK(values != puzzle.values(*make_learned_agent(AgentKind::score, std::move(evaluator), 1)));
}

TEST_CASE("bad weights get a message with the line and the cause") {
  const ScratchFolder folder;
  const std::string good = contents_of(source_path("tests/samples/v1-classic.weights"));
  const auto error_with = [&](std::string_view from, std::string_view to) {
    std::string text = good;
    text.replace(text.find(from), from.size(), to);
    return file_error_of([&] { make_agent({AgentKind::classic, 0, folder.add("w", text)}); });
  };
  CHECK(contains(error_with("weights 1", "weights 4"), "w:1:"));
  CHECK(contains(error_with("classic", "score"), "w:2: these weights are for the agent 'score'"));
  CHECK(contains(error_with("high-stack: 7", "high-stack: 3"), "w:4: high-stack must be"));
  CHECK(contains(error_with("-30 -35", "-30 x"), "w:5: a number of 'bumpiness' must be"));
  CHECK(contains(error_with("-30 -35", "-30"), "w:6: 'bumpiness' must have 2 numbers, not 1"));
  CHECK(contains(error_with("-30 -35", "1 2 3"), "w:5: 'bumpiness' has more than 2"));
  CHECK(contains(error_with("lines:", "rows:"), "w:11: expected 'push-cost:' or one more"));
  CHECK(contains(error_with("end\n", ""), "cut short"));
  CHECK(contains(error_with("end\n", "end\nend\n"), "more after 'end'"));
}

}  // namespace
}  // namespace yokotame::test
