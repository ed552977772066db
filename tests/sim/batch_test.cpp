#include "sim/batch.hpp"

#include <doctest/doctest.h>

#include "ai/sega/controller.hpp"
#include "platform/parallel.hpp"
#include "support/files.hpp"

namespace yokotame::test {
namespace {

/// Puts each piece as low as it goes: quick, and good for some dozens of pieces.
class LowestAgent : public Agent {
 public:
  explicit LowestAgent(std::atomic<bool>* set_by_a_line = nullptr) : flag_(set_by_a_line) {}

  void rate(const Observation& seen, std::span<const Pose> placements,
            std::span<Value> values) const override {
    if (flag_ != nullptr && seen.lines > 0) *flag_ = true;
    for (std::size_t i = 0; i < placements.size(); ++i) {
      values[i] = 0;
      for (const Cell cell : cells(placements[i])) values[i] += 10 * cell.y - cell.x;
    }
  }

 private:
  std::atomic<bool>* flag_;
};

Entrant entrant_of(const Batch& batch, std::shared_ptr<const Agent> agent) {
  return {batch, sega::controllers_for(std::move(agent), batch.hand)};
}

Batch short_batch(int games) {
  return {.setup = {.level = 15}, .hand = {Hand::mash}, .games = games, .pieces = 20};
}

/// Squares laid from the left empty the well every fifth piece.
Batch batch_of_squares(std::int64_t pieces) {
  return {.setup = {.level = 15, .queue = {Piece::O}}, .hand = {Hand::mash}, .pieces = pieces};
}

TEST_CASE("parallel_for runs each job once and passes on a failure") {
  std::vector<int> runs(1000);
  parallel_for(runs.size(), 3, [&](std::size_t job) { ++runs[job]; });
  CHECK(runs == std::vector<int>(1000, 1));
  CHECK_THROWS_WITH(parallel_for(5, 2, [](std::size_t) { throw FileError("why"); }), "why");
}

TEST_CASE("results do not depend on the threads or on the other games") {
  const auto agent = std::make_shared<LowestAgent>();
  Batch batch = short_batch(5);
  batch.hand.skill = Skill{.jitter = 1};
  const std::vector<GameResult> alone = play_batch(entrant_of(batch, agent), {.threads = 1});
  REQUIRE(alone.size() == 5);
  CHECK(play_batch(entrant_of(batch, agent), {.threads = 4}) == alone);
  batch.setup.seed = 3;
  batch.games = 1;
  CHECK(play_batch(entrant_of(batch, agent)).at(0) == alone[3]);
}

TEST_CASE("seeds count up and wrap, and each movie plays back to its result") {
  const ScratchFolder folder;
  Batch batch = short_batch(2);
  batch.setup.seed = kSeedCount - 1;
  batch.record = folder / "new/folder";
  const std::vector<GameResult> games =
      play_batch(entrant_of(batch, std::make_shared<LowestAgent>()));
  CHECK(games.at(0).seed == 262'143);
  CHECK(games.at(1).seed == 0);
  for (const GameResult& result : games) {
    const Movie movie = load_movie(batch.record / (std::to_string(result.seed) + ".movie"));
    sega::Game game(movie.setup);
    for (const Run& run : movie.runs) {
      for (std::int64_t i = 0; i < run.frames; ++i) game.step(run.input);
    }
    CHECK(game.state().frames == result.frames);
    CHECK(game.state().lock_frame == result.frames);
    CHECK(game.state().pieces == 20);
    CHECK(game.state().score == result.score);
  }
}

TEST_CASE("a game ends at a top-out, or at 999,999 if asked") {
  const auto agent = std::make_shared<LowestAgent>();
  Batch batch = batch_of_squares(255);
  CHECK(play_batch(entrant_of(batch, agent)).at(0).pieces == 255);
  batch.stop_at_max = true;
  const GameResult stopped = play_batch(entrant_of(batch, agent)).at(0);
  CHECK(stopped.pieces == 250);
  CHECK(stopped.tally.lines_at_max == 100);
  CHECK_FALSE(stopped.interrupted);

  batch.setup.stack.set({4, 0}, Tile::garbage);
  const GameResult lost = play_batch(entrant_of(batch, agent)).at(0);
  CHECK(lost.topped_out);
  CHECK(lost.frames == 31);
}

TEST_CASE("a stop keeps the game in progress and starts no other") {
  std::atomic<bool> stop = false;
  Batch batch = batch_of_squares(1000);
  batch.games = 9;
  const std::vector<GameResult> games = play_batch(
      entrant_of(batch, std::make_shared<LowestAgent>(&stop)), {.threads = 1, .stop = &stop});
  REQUIRE(games.size() == 1);
  CHECK(games[0].interrupted);
  CHECK(games[0].pieces == 5);
}

TEST_CASE("a game that was stopped does not replace a whole movie") {
  const ScratchFolder folder;
  const std::filesystem::path whole = folder.add("0.movie", "whole");
  std::atomic<bool> stop = false;
  Batch batch = batch_of_squares(1000);
  batch.record = folder.path();
  const GameResult game =
      play_batch(entrant_of(batch, std::make_shared<LowestAgent>(&stop)), {.stop = &stop}).at(0);
  CHECK(contents_of(whole) == "whole");
  CHECK(load_movie(folder / "0.interrupted.movie").frames() == game.frames);
}

TEST_CASE("entrants that share the threads get the results that they would alone") {
  const auto agent = std::make_shared<LowestAgent>();
  const std::array<Entrant, 2> entrants = {
      {entrant_of(short_batch(3), agent), entrant_of(batch_of_squares(7), agent)}};
  const auto results = play_batches(entrants, {.threads = 3});
  CHECK(results.at(0) == play_batch(entrant_of(entrants[0].batch, agent)));
  CHECK(results.at(1) == play_batch(entrant_of(entrants[1].batch, agent)));
}

TEST_CASE("a movie that cannot be written is an error") {
  const ScratchFolder folder;
  make_folder(folder / "1.movie");
  Batch batch = short_batch(2);
  batch.record = folder.path();
  CHECK(contains(
      file_error_of([&] { play_batch(entrant_of(batch, std::make_shared<LowestAgent>())); }),
      "1.movie: cannot write"));
}

}  // namespace
}  // namespace yokotame::test
