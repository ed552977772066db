#include "ai/sega/agents/classic.hpp"

#include <doctest/doctest.h>

#include "ai/positions.hpp"
#include "ai/sega/agents.hpp"
#include "support/files.hpp"

namespace yokotame::test::classic {
namespace {

ClassicWeights sample_weights(const char* name) {
  return classic_weights_of({AgentKind::classic, 0, source_path("tests/samples") / name});
}

TEST_CASE("the terms that an old file lacks are zero, and all of a new one's are read") {
  const ClassicWeights old = sample_weights("v1-classic.weights");
  CHECK(old.terms[0] == std::array{-30, -35});
  for (const auto& pair : std::span(old.terms).subspan(8)) CHECK(pair == std::array{0, 0});

  const ClassicWeights weights = sample_weights("v3-classic.weights");
  CHECK(weights.terms[8] == std::array{3000, 2000});
  CHECK(parse_classic_weights(format_classic_weights(weights), "again") == weights);
  CHECK(ClassicWeights::from_numbers(weights.numbers()) == weights);
  CHECK(ClassicWeights::from_numbers(std::array{25, 3, -1}) == ClassicWeights{19, 20, 0});
}

TEST_CASE("a term may be added at the end of an old file, but not twice") {
  const auto ending_with = [](const std::string& line) {
    std::string text = contents_of(source_path("tests/samples/v1-classic.weights"));
    return parse_classic_weights(text.insert(text.rfind("end"), line), "w");
  };
  CHECK(ending_with("tetrises: 5 6\n").terms[8] == std::array{5, 6});
  CHECK(contains(file_error_of([&] { ending_with("lines: 5 6\n"); }), "each term only once"));
}

TEST_CASE("a preset is named in the place of a file") {
  for (const ClassicPreset& preset : classic_presets()) {
    CHECK(classic_weights_of({AgentKind::classic, 0, preset.name}) ==
          parse_classic_weights(preset.bytes, preset.name));
  }
}

TEST_CASE("the cells that a term lights are those that it counts") {
  Random random(28);
  for (int trial = 0; trial < 200; ++trial) {
    const Board board = random_stack(random, 1 + trial % kHeight).board();
    for (const ClassicTerm& term : kClassicTerms) {
      CAPTURE(term.key);
      const int count = Features(Afterstates(board), {term.feature})[term.feature][0];
      CHECK(std::ssize(cells_counted(term.feature, board)) ==
            (term.feature == Feature::wells_of_two ? 2 * count : count));
    }
  }
  const Board tetris = stack_of(std::vector<std::string_view>(4, "GGGGGGGGGG")).board();
  CHECK(cells_counted(Feature::tetrises, tetris).size() == 40);
}

TEST_CASE("a tetris counts whichever piece of the pair makes it") {
  ClassicWeights weights;
  weights.terms[8] = {1000, 1000};
  const ClassicAgent agent(weights);
  const Board board = stack_of(std::vector<std::string_view>(4, "GGGGGGGGG.")).board();
  const auto best = [&](Piece piece, Piece preview) {
    const std::vector<Pose> placements = {
        board.dropped(piece == Piece::I ? Pose{piece, 1, 7, 0} : Pose{piece, 0, 0, 0})};
    Value value = 0;
    const Observation seen = {
        .board = board, .piece = piece, .preview = preview, .hand = Hand::mash};
    agent.rate(seen, placements, {&value, 1});
    CHECK(agent.explain(seen, placements.front(), value).front().value == value);
    return value;
  };
  CHECK(best(Piece::I, Piece::O) == 1000);
  CHECK(best(Piece::O, Piece::I) == 1000);
  CHECK(best(Piece::O, Piece::O) == 0);
}

}  // namespace
}  // namespace yokotame::test::classic
