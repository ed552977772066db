#include <doctest/doctest.h>

#include "ai/sega/agents.hpp"
#include "ai/sega/eval/evaluator_file.hpp"
#include "sim/study.hpp"
#include "sim/tune/training.hpp"
#include "sim/tune/tuner.hpp"
#include "support/files.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("the learner fits a board's value for one piece") {
  tune::Learner learner(1);
  const auto network = std::make_unique<net::Network>();
  Random random(1);
  const net::ActiveInputs board = net::inputs_of(tune::messy_board(random, 6));
  tune::Parameters gradient;
  Value error = 0;
  for (int step = 0; step < 200; ++step) {
    learner.round_into(*network);
    error = learner.add_gradient(*network, board, Piece::T, -20'000, gradient);
    if (step == 0) CHECK(error > 10'000);
    learner.step(gradient, 1e-3F * static_cast<float>(200 - step) / 200);
  }
  CHECK(std::abs(error) < 2'000);
}

TEST_CASE("a trial gives rivals the same games on any number of threads, and tells them apart") {
  const auto score = built_in_evaluator(AgentKind::score);
  const tune::Record record = tune::trial(*score, 800, 1);
  CHECK(record.pieces == 800);
  CHECK(tune::trial(*score, 800, 2).reward == record.reward);
  CHECK(tune::trial(*built_in_evaluator(AgentKind::survive), 800, 1).tetrises < record.tetrises);
}

TEST_CASE("tuning stops with a checkpoint, goes on from it, and leaves weights that load") {
  const ScratchFolder folder;
  tune::Job job = {
      .kind = AgentKind::survive, .out = folder / "out.weights", .seconds = 0.05, .threads = 2};
  const std::atomic<bool> stop = true;
  CHECK_FALSE(tune::run(job, {.stop = &stop}));
  REQUIRE(std::filesystem::exists(tune::checkpoint_path(job)));

  job.from = folder / "never read, because the checkpoint comes first";
  int rounds = 0;
  CHECK(tune::run(job, {.round = [&](const tune::Round&) { ++rounds; }}));
  CHECK(rounds > 0);
  CHECK_FALSE(std::filesystem::exists(tune::checkpoint_path(job)));
  CHECK(parse_evaluator(contents_of(job.out), "out", "survive")->rewards.height ==
        tune::rewards_of(job.kind).height);
}

TEST_CASE(
    "the research game repeats for a seed, and each policy lasts far longer in a higher well") {
  for (const Policy policy : {Policy::dellacherie, Policy::bcts, Policy::dt10, Policy::dt20}) {
    std::int64_t low = 0;
    std::int64_t high = 0;
    for (int seed = 0; seed < 6; ++seed) {
      const StudyResult result = play_study_game(policy, 7, seed);
      CHECK(result.finished);
      CHECK(4 * result.pieces - 10 * result.lines < 70);
      high += result.lines;
      low += play_study_game(policy, 4, seed).lines;
    }
    CHECK(high > 10 * low);
    CHECK(play_study_game(policy, 5, 1) == play_study_game(policy, 5, 1));
  }
}

}  // namespace
}  // namespace yokotame::test
