#include <doctest/doctest.h>

#include "ai/guideline/movegen.hpp"
#include "ai/guideline/planner.hpp"
#include "ai/sega/eval/instruction_sets.hpp"
#include "game/random.hpp"
#include "support/guideline.hpp"

namespace yokotame::guideline {
namespace {

std::uint64_t perft_of(std::string_view letters, Spins spins = Spins::ignored) {
  return perft(test::guideline_setup(letters).queue, spins);
}

/// Loose rubble, full of tucks and kicks, up to `height`.
Field rubble(Random& random, int height) {
  Field field;
  const int density = 15 + random.below(35);
  for (int y = 0; y < height; ++y) {
    for (Column& column : field.columns) {
      if (random.below(100) < density) column |= kFloorBit >> y;
    }
  }
  field.clear_full_rows();
  return field;
}

std::vector<int> sorted_codes(std::span<const Placement> placements) {
  std::vector<int> codes;
  for (const auto [at, spin] : placements) {
    codes.push_back(static_cast<int>(spin) * 100'000 + at.turn * 10'000 + at.x * 100 + at.y);
  }
  std::ranges::sort(codes);
  return codes;
}

std::vector<Action> actions_to(const Planner& planner, Placement placement) {
  const auto found = std::ranges::find(planner.placements(), placement);
  REQUIRE(found != planner.placements().end());
  return planner.actions(found - planner.placements().begin());
}

TEST_CASE("perft gives the published counts") {
  CHECK(perft_of("I") == 17);
  CHECK(perft_of("IO") == 153);
  CHECK(perft_of("IOL") == 5'266);
  CHECK(perft_of("IOLJ") == 188'374);
  CHECK(perft_of("IOLJS") == 3'497'187);
  CHECK(perft_of("IOLT", Spins::apart) == 191'795);
  CHECK(perft_of("SZLT", Spins::apart) == 397'112);
}

TEST_CASE("the move generator finds what the planner does, on every instruction set") {
  Random random(6);
  std::vector<Field> fields;
  fields.reserve(120);
  for (int i = 0; i < 120; ++i) {
    // Runs of low stacks fill the short lanes; the last are as high as the well goes.
    fields.push_back(rubble(random, i < 80 ? 9 + random.below(6) : 12 + random.below(kRows - 11)));
  }
  const std::vector<std::string> sets = instruction_sets();
  for (int round = 0; round < kPieceCount * kLatestRevision; ++round) {
    const Piece piece = kPieces[round % kPieceCount];
    const int revision = 1 + round / kPieceCount;
    std::vector<std::vector<int>> expected;
    expected.reserve(fields.size());
    std::size_t total = 0;
    for (const Field& field : fields) {
      const Location spawn = spawn_on(field, piece, revision).value_or(spawn_location(piece));
      expected.push_back(sorted_codes(Planner(field, {spawn}).placements()));
      total += expected.back().size();
    }
    for (const std::string& set : sets) {
      CAPTURE(set);
      REQUIRE(use_instruction_set(set));
      std::vector<Branch> branches;
      find_placements(fields, piece, Spins::apart, revision, branches);
      std::vector<std::vector<Placement>> found(fields.size());
      for (const Branch& branch : branches) found[branch.field].push_back(branch.placement);
      for (std::size_t i = 0; i < fields.size(); ++i) CHECK(sorted_codes(found[i]) == expected[i]);
      CHECK(count_placements(fields, piece, Spins::apart, revision) == total);
    }
  }
  use_instruction_set(sets.front());
}

TEST_CASE("every plan, played through the engine at any pace, locks where and as it says") {
  Random random(7);
  int spins = 0;
  for (int round = 0; round < 12; ++round) {
    Setup setup = test::guideline_setup("T");
    setup.queue.push_back(kPieces[round % kPieceCount]);
    const Field field = rubble(random, 10);
    for (int cell = 0; cell < kWidth * kHeight; ++cell) {
      const int x = cell % kWidth;
      const int y = cell / kWidth;
      if (field.blocked(x, y)) setup.stack.set({x, kHeight - 1 - y}, Tile::garbage);
    }
    const Game start(setup);
    const Planner planner(field, start.state().active, setup.queue[1]);
    for (std::size_t i = 0; i < planner.placements().size(); ++i) {
      Game game = start;
      for (const Input input : inputs_for(planner.actions(i), 1 + round % 3, {})) game.step(input);
      const Lock& lock = game.state().latest;
      CHECK(game.state().pieces == 1);
      CHECK(Placement{canonical(lock.location), lock.clear.spin} == planner.placements()[i]);
      spins += lock.clear.spin != Spin::none ? 1 : 0;
    }
  }
  CHECK(spins > 5);
}

TEST_CASE("plans are shortest, and end in the hard drop rather than soft ones") {
  using enum Action;
  const Game game(test::guideline_setup("T", "GGGG...... GGG...GGGG GGGG.GGGGG"));
  const Planner planner(game.state().well.field(), game.state().active, Piece::O);
  CHECK(actions_to(planner, {location_at(Piece::T, 0, 3, 3)}) == std::vector{hard_drop});
  CHECK(actions_to(planner, {location_at(Piece::T, 3, 6, 2)}) ==
        std::vector{counter_clockwise, right, right, right, hard_drop});
  CHECK(actions_to(planner, {location_at(Piece::O, 0, 5, 2)}) ==
        std::vector{hold, right, hard_drop});

  const std::vector<Action> spin =
      actions_to(planner, {location_at(Piece::T, 2, 3, 0), Spin::full});
  CHECK(spin.size() <= 21);
  CHECK(spin[spin.size() - 2] <= counter_clockwise);
}

TEST_CASE("the pace spaces actions out, and a button always comes up between presses") {
  using enum Action;
  const std::vector actions = {clockwise, clockwise, soft_drop, soft_drop, hard_drop};
  const Input turn = {.buttons = kClockwiseButton};
  CHECK(inputs_for(actions, 1, turn) ==
        std::vector<Input>{{}, turn, {}, turn, {Lever::down}, {Lever::down}, {Lever::up}});
  CHECK(inputs_for(actions, 6, {}).size() == 4 * 6 + 2);
}

}  // namespace
}  // namespace yokotame::guideline
