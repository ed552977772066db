#include <doctest/doctest.h>

#include "ai/guideline/agents.hpp"
#include "ai/guideline/controller.hpp"
#include "ai/guideline/planner.hpp"
#include "ai/sega/eval/instruction_sets.hpp"
#include "game/random.hpp"
#include "sim/tune/guideline_tuner.hpp"
#include "support/files.hpp"
#include "support/guideline.hpp"

namespace yokotame::guideline {
namespace {

constexpr int kQuickEffort = 1'500;
constexpr std::string_view kSlotRows = "GGGG...... GGG...GGGG GGGG.GGGGG";

Controller quick_controller(AgentKind kind, bool holds = true) {
  return {guideline::make_agent({kind, kQuickEffort}), {.pace = 1, .holds = holds}};
}

State after_pieces(const Controller& controller, Game game, int pieces) {
  ControllerMemory memory;
  while (game.state().pieces < pieces && !game.over()) controller.play_frame(game, memory);
  return game.state();
}

int feature_in(std::string_view rows, Feature feature) {
  return features_of(
      Well(test::guideline_setup("T", rows).stack).field())[static_cast<int>(feature)];
}

TEST_CASE("a T slot is seen on either side, and its roof is no hole") {
  for (const std::string_view rows : {kSlotRows, {"......GGGG GGGG...GGG GGGGG.GGGG"}}) {
    CHECK(feature_in(rows, Feature::slot_both_rows) == 1);
    CHECK(feature_in(rows, Feature::holes) == 0);
    CHECK(feature_in(rows, Feature::sum_of_heights) == 4);
  }
  CHECK(feature_in("GGG...GGGG GGGG.GGGGG", Feature::slot) == 0);
  CHECK(feature_in("GGG...GGGG GGGG.GGGGG", Feature::notch_row) == 1);
  CHECK(feature_in("GGGG.G.... GGG...GGGG GGGG.GGGGG", Feature::slot) == 0);
  CHECK(feature_in("GGGG...... GGG...GG.. GGGG.GGGGG", Feature::slot_gaps) == 2);
}

TEST_CASE("holes, steps and the rows that wait for an I are counted") {
  constexpr std::string_view kRowsShown = "GG........ GG........ G.G....... GGGGGGGGG. GGGGGGGGG.";
  CHECK(feature_in(kRowsShown, Feature::holes) == 1);
  CHECK(feature_in(kRowsShown, Feature::hole_cover) == 2);
  CHECK(feature_in(kRowsShown, Feature::steps) == 2);
  CHECK(feature_in(kRowsShown, Feature::steps_of_two) == 1);
  CHECK(feature_in(kRowsShown, Feature::tetris_rows) == 2);
  CHECK(feature_in(kRowsShown, Feature::lowest_at_wall) == 1);
  CHECK(feature_in(kRowsShown, Feature::height) == 5);
}

TEST_CASE("score takes a T out of the queue by holding, and spins it in") {
  const Game game(test::guideline_setup("STSZSZ", kSlotRows));
  const State state = after_pieces(quick_controller(AgentKind::score), game, 3);
  CHECK(state.lines >= 2);
  CHECK(state.chain.back_to_back);
}

TEST_CASE("score builds T-spins on purpose, even at a low effort") {
  const Trial trial = play_trial(load_score_weights({}), kQuickEffort, 1, 300);
  CHECK(trial.top_outs == 0);
  CHECK(trial.t_spins >= 12);
  CHECK(trial.difficult_lines * 4 >= trial.lines * 3);
}

TEST_CASE("score plays the same game on every instruction set") {
  const std::vector<std::string> sets = instruction_sets();
  const State expected = after_pieces(quick_controller(AgentKind::score), Game(), 30);
  for (const std::string& set : sets) {
    REQUIRE(use_instruction_set(set));
    CHECK(after_pieces(quick_controller(AgentKind::score), Game(), 30) == expected);
  }
  use_instruction_set(sets.front());
}

TEST_CASE("score cannot see past the five previews") {
  const auto first_plan = [](std::string_view queue) {
    ControllerMemory memory;
    quick_controller(AgentKind::score)
        .next_input(Game(test::guideline_setup(queue, kSlotRows)).state(), memory);
    return memory;
  };
  CHECK(first_plan("OLJSZITTTT") == first_plan("OLJSZISSSS"));
}

TEST_CASE("flat keeps going with the hold, and without it never holds") {
  const State state = after_pieces(quick_controller(AgentKind::flat), Game(), 200);
  CHECK(state.lines >= 70);
  CHECK(state.hold);
  for (const AgentKind kind : {AgentKind::flat, AgentKind::score}) {
    CHECK_FALSE(after_pieces(quick_controller(kind, false), Game(), 20).hold);
  }
}

TEST_CASE("no agent locks out while it has another move") {
  Random random(3);
  int tempted = 0;
  for (int round = 0; round < 40; ++round) {
    Observation seen{.field = {}, .queue = {}, .hold = kPieces[random.below(kPieceCount)]};
    for (int i = 0; i < 3; ++i) seen.queue.push_back(kPieces[random.below(kPieceCount)]);
    for (Column& column : seen.field.columns) column = ~(~Column{0} >> (18 + random.below(3)));
    for (int y = 0; y < kHeight; ++y) seen.field.columns[random.below(kWidth)] &= ~(kFloorBit >> y);
    const Planner planner(seen.field, {*spawn_on(seen.field, seen.queue[0], 2)}, seen.swap());
    const auto fatal = [&](Placement option) {
      return locks_out(option.location, Field(seen.field).lock(option.location), 2);
    };
    if (std::ranges::all_of(planner.placements(), fatal)) continue;
    tempted += std::ranges::any_of(planner.placements(), fatal) ? 1 : 0;
    for (const AgentKind kind : {AgentKind::flat, AgentKind::score}) {
      const auto ratings = guideline::make_agent({kind, 300})->rate(seen, planner.placements());
      CHECK_FALSE(fatal(planner.placements()[best_first(ratings).front()]));
    }
  }
  CHECK(tempted > 20);
}

TEST_CASE("candidates come best first, and their terms add up") {
  const Game game(test::guideline_setup("TIOLJSZ", kSlotRows));
  for (const AgentKind kind : {AgentKind::flat, AgentKind::score}) {
    const Controller controller = quick_controller(kind);
    const auto candidates = controller.candidates(game.state(), {}, 0);
    ControllerMemory memory;
    controller.next_input(game.state(), memory);
    CHECK(memory.target() == candidates.front().placement);
    for (const Candidate& candidate : candidates) {
      double sum = 0;
      for (const CandidateTerm& term : candidate.terms) sum += term.value;
      CHECK(sum == candidate.value);
    }
  }
}

TEST_CASE("guideline weights are read back as written, and the kept samples open") {
  const ScoreWeights weights = load_score_weights({});
  CHECK(parse_score_weights(format_score_weights(weights), "copy") == weights);
  CHECK(load_score_weights(test::source_path(
            "tests/samples/v1-guideline-score.weights"))[Reward::spin_double] > 0);
  const auto flat = test::source_path("tests/samples/v1-guideline-flat.weights");
  CHECK(guideline::make_agent({AgentKind::flat, 0, flat}));
  CHECK(test::contains(test::file_error_of([&] { load_score_weights(flat); }),
                       "not guideline-score"));
}

}  // namespace
}  // namespace yokotame::guideline
