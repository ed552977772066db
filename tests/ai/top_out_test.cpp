#include <doctest/doctest.h>

#include "ai/sega/review/drills.hpp"
#include "ai/sega/review/endless_drills.hpp"
#include "ai/sega/review/played_piece.hpp"
#include "ai/sega/review/trouble.hpp"
#include "planted_errors.hpp"

namespace yokotame::test {
namespace {

using review::review_movie;

/// The game after the first `frames` of a movie, and then `more`.
sega::Game game_after(const Movie& movie, std::int64_t frames, std::span<const Input> more) {
  sega::Game game(movie.setup);
  for (const Run& run : movie.runs) {
    for (std::int64_t i = 0; i < run.frames && game.state().frames < frames; ++i)
      game.step(run.input);
  }
  for (const Input input : more) game.step(input);
  return game;
}

TEST_CASE("a lost game names the piece that lost it, with a rescue, and judges none after it") {
  const Movie movie = played_by(AgentKind::classic, {Hand::naive}, {.seed = 3, .level = 15}, 500);
  const review::Review review = review_movie(movie, {});
  const review::TopOut& top_out = review.top_out.value();
  const review::PieceReview& fatal = review.pieces.at(top_out.piece - 1);
  CHECK(fatal.verdict() == review::Verdict::blunder);
  CHECK(fatal.cause == top_out.cause);
  CHECK(fatal.best != fatal.played);
  CHECK(review.pieces.at(top_out.piece - 2).survival > fatal.survival);
  for (const review::PieceReview& piece : review.pieces) {
    CHECK(piece.lost == (piece.number > top_out.piece));
    CHECK_FALSE((piece.lost && piece.cause));
  }
  CHECK(summarise(review.pieces).judged() == top_out.piece);

  const sega::Game rescued = game_after(movie, fatal.start, top_out.rescue);
  CHECK_FALSE(rescued.over());
  CHECK(rescued.state().pieces == top_out.piece - 1 + review::kSavedPieces);
  CHECK(review::outcome_of(game_after(movie, fatal.start, {}), top_out.rescue).placement ==
        fatal.best);
}

TEST_CASE("a game that goes on has no top-out, and one that could never be saved has no rescue") {
  CHECK_FALSE(review_movie({{.level = 15}, {{200, {}}}}, {}).top_out);
  Movie doomed = {{.level = 15, .queue = {Piece::O}}, {{300, {}}}};
  for (int y = 0; y < kHeight; ++y) {
    for (const int x : {3, 6}) doomed.setup.stack.set({x, y}, Tile::garbage);
  }
  for (int y = 3; y < kHeight; ++y) doomed.setup.stack.set({4, y}, Tile::garbage);
  const review::TopOut top_out = review_movie(doomed, {}).top_out.value();
  CHECK(top_out.piece == 1);
  CHECK(top_out.rescue.empty());
}

TEST_CASE("the trouble began with the hole that is still there") {
  // Left alone, an S on the floor covers a cell, and the Os pile up on it.
  std::vector<Piece> queue(20, Piece::O);
  queue.front() = Piece::S;
  const review::TopOut top_out =
      review_movie({{.level = 15, .queue = queue}, {{2'000, {}}}}, {}).top_out.value();
  CHECK(top_out.piece > 2);
  CHECK(top_out.origin == 1);
  CHECK(top_out.origin_sentence ==
        "The trouble began with piece 1, which left a hole that was never dug out.");
}

TEST_CASE("a player's inputs tell the skill that is nearest") {
  for (const Skill& skill : {kBeginner, kRegular, kMaster, kFlawless}) {
    const Movie movie =
        played_by(AgentKind::survive, {.skill = skill}, {.seed = 2, .level = 9}, 80);
    CHECK(review_movie(movie, {review::Aim::survive}).habits.nearest == skill.preset);
  }
}

TEST_CASE("endless drills follow from their seed, differ, and can be passed") {
  using Kind = review::EndlessDrill::Kind;
  for (const Kind kind : {Kind::charge, Kind::dig}) {
    const Drill drill = review::EndlessDrill{kind, 4, 1}.make();
    CHECK(drill == review::EndlessDrill{kind, 4, 1}.make());
    CHECK(drill.setup != review::EndlessDrill{kind, 4, 2}.make().setup);
    CHECK(parse_drill(format_drill(drill), "endless") == drill);
    if (kind == Kind::dig) CHECK(drill.setup.stack.board().height() == 4);
    Movie movie = {drill.setup};
    const std::vector<Input> inputs = review::solve_drill(drill).value();
    for (const Input input : inputs) movie.append(input);
    CHECK(review::judge_drill(drill, movie.runs).value().passed);
  }
}

}  // namespace
}  // namespace yokotame::test
