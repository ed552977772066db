#include "ai/sega/review/review.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "ai/sega/agents.hpp"
#include "ai/sega/decision.hpp"
#include "ai/sega/review/played_piece.hpp"
#include "planted_errors.hpp"

namespace yokotame::test {
namespace {

using review::Aim;
using review::Cause;
using review::PieceReview;
using review::review_movie;

/// For each planted cause, how many were given each cause, and last how many were not blamed.
using Confusion = std::array<std::array<int, 4>, 3>;

/// Plants errors until `wanted` have cost more than five pushes of the lever, and reviews them.
Confusion review_planted_errors(AgentKind agent, Aim aim, int wanted) {
  constexpr Value kLeastCost = 100;
  constexpr std::array kLevels = {15, 15, 9, 15, 14};
  const auto survive = make_agent({AgentKind::survive});
  const auto score = make_agent({AgentKind::score, 200});
  Confusion table{};
  // The rules were adjusted on seeds below 2,000.
  for (std::uint32_t seed = 5'000; wanted > 0; ++seed) {
    const SpoiledGame game = spoiled_game({.seed = seed, .level = kLevels[seed % 5]}, agent, 80, 5);
    const std::vector<PieceReview> pieces = review_movie(game.movie, {aim}).pieces;
    for (const PlantedError& error : game.errors) {
      if (error.cost(*survive) <= kLeastCost ||
          (aim == Aim::either && error.cost(*score) <= kLeastCost))
        continue;
      const std::optional<Cause> cause = pieces.at(error.piece - 1).cause;
      ++table[static_cast<int>(error.cause)][cause ? static_cast<int>(*cause) : 3];
      --wanted;
    }
  }
  return table;
}

void check_nine_in_ten_are_found(const Confusion& table) {
  std::ostringstream text;
  text << "model-labelled errors, found as\n         choice charge   slip   none";
  int all = 0;
  int right = 0;
  for (const Cause cause : review::kCauses) {
    const auto& row = table[static_cast<int>(cause)];
    text << '\n' << std::setw(8) << name_of(cause);
    const int before = all;
    for (const int count : row) {
      text << std::setw(7) << count;
      all += count;
    }
    CHECK(all - before >= 30);
    right += row[static_cast<int>(cause)];
  }
  MESSAGE(text.str());
  CHECK(10 * right >= 9 * all);
}

/// A master knows less than the judges do, and slips, so they could well blame its choices.
void check_own_game_is_accurate(AgentKind agent, Aim aim, int level, int count) {
  const Setup setup = {.seed = 7, .level = level};
  const std::vector<PieceReview> pieces =
      review_movie(played_by(agent, {.skill = kMaster}, setup, count), {aim}).pieces;
  REQUIRE(std::ssize(pieces) == count);
  CHECK(100 * std::ranges::count_if(pieces,
                                    [](const PieceReview& piece) {
                                      return piece.is_mistake() && piece.cause == Cause::choice;
                                    }) <=
        count);
  const Movie worse = played_by(agent, {.skill = kBeginner}, {.seed = 7, .level = 15}, 1'000);
  CHECK(summarise(pieces).accuracy >= summarise(review_movie(worse, {aim}).pieces).accuracy + 15);
}

}  // namespace

TEST_CASE("the review finds the cause of planted errors") {
  check_nine_in_ten_are_found(review_planted_errors(AgentKind::survive, Aim::survive, 240));
}

TEST_CASE("the review finds a master's game accurate, and a beginner's much less so") {
  check_own_game_is_accurate(AgentKind::survive, Aim::either, 0, 150);
  check_own_game_is_accurate(AgentKind::survive, Aim::survive, 15, 150);
}

TEST_CASE("the review does not blame a charge that only the preview showed to be wrong") {
  // The charge matters on the rough stacks that errors leave behind.
  const auto agent = make_agent({AgentKind::survive});
  int unlucky = 0;
  for (std::uint32_t seed = 0; seed < 40 && unlucky < 2; ++seed) {
    const SpoiledGame game = spoiled_game({.seed = seed, .level = 15}, AgentKind::survive, 80, 4);
    const std::vector<PieceReview> pieces = review_movie(game.movie, {Aim::survive}).pieces;
    review::PieceReader reader(sega::Game(game.movie.setup), game.movie.runs);
    while (const auto piece = reader.next()) {
      const std::int64_t number = piece->start.state().pieces + 1;
      const bool spoiled = std::ranges::any_of(game.errors, [&](const PlantedError& error) {
        return error.piece == number || error.piece + 1 == number;
      });
      const Observation hindsight = observation_of(piece->spawned.state(), Hand::human);
      const ReachProblem before = review::human_problem(piece->start.state());
      const Pose best = rank_placements(*agent, hindsight, before).front().placement;
      if (spoiled || std::ranges::count(reachable(piece->spawned.state(), Hand::human), best) > 0)
        continue;
      ++unlucky;
      CHECK(pieces[number - 1].best != best);
      CHECK(pieces[number - 1].loss < review::kInaccuracyLoss);
    }
  }
  CHECK(unlucky >= 2);
}

TEST_CASE("judging for points, the review blames a single on a low stack and not on a high one") {
  // The J takes a single at the right, out of rows that wait for an I.
  const auto review_single = [](int height) {
    Movie movie = {{.level = 9, .queue = {Piece::J, Piece::O}}};
    for (int index = 0; index < 9 * height; ++index)
      movie.setup.stack.set({index % 9, kHeight - 1 - index / 9}, Tile::garbage);
    const Pose single = movie.setup.stack.board().dropped({Piece::J, 0, 7, 0});
    const Plan plan = plan_to(sega::Game(movie.setup).state(), Hand::human, single).value();
    for (const Input input : plan.inputs) movie.append(input);
    return std::pair(review_movie(movie, {Aim::score}).pieces.at(0),
                     review_movie(movie, {Aim::survive}).pieces.at(0));
  };
  const auto [low_for_points, low_for_life] = review_single(4);
  CHECK(low_for_points.loss > low_for_life.loss);
  const auto [high_for_points, high_for_life] = review_single(13);
  CHECK(high_for_points.loss <= high_for_life.loss);
  CHECK_FALSE(high_for_points.is_mistake());
}

TEST_CASE("the review says by how many frames a charge was late, under each revision") {
  for (int revision = 1; revision <= kLatestRevision; ++revision) {
    Setup setup = {.level = 15, .queue = {Piece::I, Piece::O}, .revision = revision};
    for (int index = 0; index < 9 * 6; ++index)
      setup.stack.set({index % 9, kHeight - 1 - index / 9}, Tile::garbage);
    for (int y = 8; y < 14; ++y) setup.stack.set({8, y}, Tile::garbage);
    const auto charged_after = [&](int wait) {
      const Input right = {Lever::right};
      const std::vector<Run> runs = {
          {wait, {}}, {32 - wait, right}, {1, {Lever::right, kButtonA}}, {80, right}};
      return review_movie({setup, runs}, {Aim::survive}).pieces.at(0);
    };
    int in_time = 1;
    REQUIRE(charged_after(in_time).loss == 0);
    while (charged_after(in_time + 1).loss == 0) ++in_time;
    const PieceReview late = charged_after(in_time + 4);
    CHECK(late.cause == Cause::charge);
    CHECK(late.late_by == 4);
    CHECK(late.sentence == "The charge began 4 frames late, so the I caught on the ninth column.");
    CHECK(late.charge_margin == 32 - (in_time + 4) - sega::revision_of(revision).das_delay);
    CHECK(review::outcome_of(sega::Game(setup), late.better).placement == late.best);
  }
}

TEST_CASE("the review's summary adds up, and each better way is one that a human hand can take") {
  const Movie movie = spoiled_game({.seed = 4, .level = 15}, AgentKind::survive, 60, 4).movie;
  const std::vector<PieceReview> pieces = review_movie(movie, {Aim::survive}).pieces;
  const review::Summary summary = summarise(pieces);
  double whole = summary.accuracy;
  for (const review::Summary::Share& share : summary.causes) whole += share.loss;
  CHECK(whole == doctest::Approx(100));
  REQUIRE(summary.costliest.size() == 3);
  CHECK(pieces[summary.costliest[0] - 1].loss ==
        std::ranges::max(pieces, {}, &PieceReview::loss).loss);

  review::PieceReader reader(sega::Game(movie.setup), movie.runs);
  while (const auto played = reader.next()) {
    const PieceReview& piece = pieces.at(played->start.state().pieces);
    CHECK(piece.cause.has_value() == (piece.played != piece.best));
    if (!piece.cause) continue;
    const review::Outcome outcome = review::outcome_of(played->start, piece.better);
    CHECK(outcome.placement == piece.best);
    CHECK((outcome.human || !played->outcome.human));
  }
}

TEST_SUITE("slow") {
  TEST_CASE("the review finds the cause of planted errors without being told the aim") {
    check_nine_in_ten_are_found(review_planted_errors(AgentKind::survive, Aim::either, 240));
    check_nine_in_ten_are_found(review_planted_errors(AgentKind::score, Aim::either, 240));
  }

  TEST_CASE("the review finds a master's game for points accurate") {
    check_own_game_is_accurate(AgentKind::score, Aim::either, 0, 200);
    check_own_game_is_accurate(AgentKind::score, Aim::score, 15, 200);
  }
}

}  // namespace yokotame::test
