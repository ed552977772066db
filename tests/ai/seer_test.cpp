#include <doctest/doctest.h>

#include "ai/match.hpp"
#include "ai/sega/seer/controller.hpp"
#include "ai/sega/seer/reading.hpp"

namespace yokotame::test {
namespace {

constexpr int kQuickSeerEffort = 3'000;

std::vector<Piece> dealt_by(const Setup& setup, int count) {
  sega::Dealer dealer(setup);
  std::vector<Piece> pieces(count);
  for (Piece& piece : pieces) piece = dealer.draw();
  return pieces;
}

std::unique_ptr<Controller> quick_seer(HandSettings hand = {}) {
  return mode_of(Ruleset::sega).controllers({AgentKind::seer, kQuickSeerEffort}, hand)(0);
}

struct SeerGame {
  std::vector<Input> inputs;
  int all_clears = 0;
};

SeerGame play_seer(Match& match, Controller& controller, int until_pieces) {
  SeerGame game;
  while (match.most_pieces() < until_pieces && !match.topped_out()) {
    game.inputs.push_back(match.play_frame(controller));
    game.all_clears += static_cast<int>(match.events().front().all_clear);
  }
  return game;
}

TEST_CASE("the seeds that fit dwindle to the true one within twelve pieces") {
  for (const std::uint32_t seed : {0U, 7U, 131'071U, kSeedCount - 1}) {
    const std::vector<Piece> pieces = dealt_by({.seed = seed}, 12);
    seer::ShownPieces shown;
    int candidates = seer::read_pieces(shown).candidates;
    CHECK(candidates == kSeedCount);
    for (const Piece piece : pieces) {
      shown.note(shown.end, piece);
      const seer::Reading reading = seer::read_pieces(shown);
      CHECK(reading.candidates >= 1);
      CHECK(reading.candidates <= std::exchange(candidates, reading.candidates));
      CHECK(reading.seed.value_or(seed) == seed);
    }
    CHECK(seer::read_pieces(shown).seed == seed);
  }
}

TEST_CASE("the list is read from any part of a game, across its loop too") {
  const std::vector<Piece> pieces = dealt_by({.seed = 54'321}, 1'050);
  seer::ShownPieces shown;
  for (int place = 975; place < 1'030; ++place) {
    shown.note(place, pieces[place]);
    if (shown.kept > 14 && place % 3 == 0) CHECK(seer::read_pieces(shown).seed == 54'321);
  }
  CHECK(seer::pieces_of_seed(54'321, 990, 60) == std::vector(pieces.begin() + 990, pieces.end()));

  shown.note(1'030, pieces[1'030] == Piece::I ? Piece::O : Piece::I);
  CHECK(seer::read_pieces(shown) == seer::Reading{});
}

TEST_CASE("seer chains all clears from the pieces alone, whatever its cache holds") {
  const Setup setup = {.seed = 12, .level = 15};
  const auto controller = quick_seer();
  Match match(setup, 1);
  const SeerGame opening = play_seer(match, *controller, 33);
  Match rewound = match;
  const SeerGame rest = play_seer(match, *controller, 70);
  CHECK(opening.all_clears + rest.all_clears >= 2);
  CHECK(play_seer(rewound, *quick_seer(), 70).inputs == rest.inputs);

  Match spelled({.level = 15, .queue = dealt_by(setup, 40)}, 1);
  CHECK(play_seer(spelled, *controller, 33).inputs == opening.inputs);
}

TEST_CASE("seer goes on chaining after 999,999") {
  sega::Game game({.seed = 12, .level = 15});
  const auto controller = quick_seer({Hand::mash});
  std::array<ControllerMemory, 1> memory;
  int all_clears = 0;
  while (game.state().pieces < 70 && !game.over()) {
    sega::State seen = game.state();
    seen.score = sega::kMaxScore;
    const Input input = controller->next_input(std::array<AnyState, 1>{seen}, memory);
    const sega::Events events = game.step(input);
    memory.front().record(input, events);
    all_clears += static_cast<int>(events.all_clear);
  }
  CHECK(all_clears >= 2);
}

TEST_CASE("once a piece contradicts it, seer plays as score") {
  Setup setup = {.level = 15, .queue = dealt_by({.seed = 11}, 30)};
  SUBCASE("in a queue") {
    setup.queue[13] = setup.queue[13] == Piece::T ? Piece::O : Piece::T;
  }
  SUBCASE("from the uniform randomizer") {
    setup = {.randomizer = Randomizer::uniform, .level = 15};
  }
  const auto controller = quick_seer();
  Match match(setup, 1);
  play_seer(match, *controller, 13);
  Match other = match;
  const auto score =
      mode_of(Ruleset::sega).controllers({AgentKind::score}, {.skill = kFlawless})(0);
  CHECK(play_seer(match, *controller, 17).inputs == play_seer(other, *score, 17).inputs);
  CHECK(match.memories().front().seer().placements.empty());
}

TEST_CASE("while it is unsure, seer keeps its stack low and free of holes") {
  for (const std::uint32_t seed : {1U, 2U}) {
    Match match({.seed = seed, .level = 15}, 1);
    play_seer(match, *quick_seer(), seer::kPiecesToBeSure - 2);
    Board board = std::get<sega::State>(match.states().front()).stack.board();
    board.clear_full_rows();
    CHECK(board.height() <= stretch::kLowRows);
    for (const std::uint32_t column : board.columns) CHECK((column & (column + 1)) == 0);
  }
}

}  // namespace
}  // namespace yokotame::test
