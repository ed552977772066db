#include <doctest/doctest.h>

#include "ai/guideline/agents.hpp"
#include "ai/sega/agents.hpp"
#include "ai/sega/eval/evaluator_file.hpp"
#include "sim/study.hpp"
#include "sim/tune/guideline_tuner.hpp"
#include "sim/tune/training.hpp"
#include "sim/tune/tuner.hpp"
#include "sim/tune/wells_tuner.hpp"
#include "support/files.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("the learner fits a board's value for one piece") {
  tune::Learner learner(1);
  const auto network = std::make_unique<net::Network>();
  Random random(1);
  const net::ActiveInputs board = net::inputs_of(tune::messy_board(random, 6), net::Window::four);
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

TEST_CASE(
    "a trial gives all weights the same games on any number of threads, and tells them apart") {
  const auto score = built_in_evaluator(AgentKind::score);
  const tune::TrialResult result = tune::trial(*score, score->rewards, {}, 800, 1);
  CHECK(result.total.pieces == 800);
  CHECK(tune::trial(*score, score->rewards, {}, 800, 2).scores == result.scores);
  const auto survive = built_in_evaluator(AgentKind::survive);
  CHECK(tune::trial(*survive, score->rewards, {}, 800, 1).total.reward < result.total.reward);
}

TEST_CASE("training stops with a checkpoint, goes on from it, and leaves weights that load") {
  const ScratchFolder folder;
  std::atomic<bool> stop = true;
  std::string notices;
  const tune::Job job = {.kind = AgentKind::survive,
                         .out = folder / "out.weights",
                         .seconds = 0.05,
                         .threads = 2,
                         .stop = &stop,
                         .notice = [&](const std::string& notice) { notices += notice; }};
  const tune::Result stopped = tune::train_network(job);
  CHECK((!stopped.finished && !stopped.written && stopped.resumable));
  CHECK_FALSE(file_exists(job.out));

  stop = false;
  const tune::Result done = tune::train_network(job);
  CHECK((done.finished && done.written && !done.resumable));
  CHECK(contains(notices, "Going on from"));
  CHECK(parse_evaluator(contents_of(job.out), "out", "survive")->rewards.height ==
        tune::rewards_of(job.kind).height);
}

TEST_CASE("a short run does not replace good weights") {
  const ScratchFolder folder;
  const std::string good = contents_of(source_path("assets/weights/survive.weights"));
  const tune::Job job = {.kind = AgentKind::survive, .out = folder.add("w", good), .seconds = 0.01};
  CHECK_FALSE(tune::train_network(job).written);
  CHECK(contents_of(job.out) == good);
}

TEST_CASE("weights that were there give way only to a clear gain, and a job's own to any") {
  const ScratchFolder folder;
  const tune::Job job = {.out = folder.add("w", "theirs")};
  tune::JobFiles files(job, "test");
  files.set_scores({10, 10, 10, 10});
  CHECK_FALSE(files.offer("lucky", {30, 5, 5, 5}));
  CHECK(contents_of(job.out) == "theirs");
  CHECK(files.offer("better", {12, 13, 12, 13}));
  CHECK_FALSE(files.offer("worse", {12, 12, 12, 12}));
  CHECK(files.offer("best", {30, 10, 10, 10}));
  CHECK(contents_of(job.out) == "best");
}

TEST_CASE("a checkpoint counts only for the weights that its run began from") {
  const ScratchFolder folder;
  tune::Job job = {.out = folder.add("w", "first"), .from = folder / "w"};
  const auto goes_on = [&] { return tune::JobFiles(job, "test").open_checkpoint() != nullptr; };
  tune::JobFiles files(job, "test");
  files.set_scores({0, 0});
  REQUIRE(files.offer("second", {1, 1}));
  files.save_checkpoint([](WeightsWriter&) {});
  CHECK(goes_on());
  job.from.clear();
  CHECK(goes_on());

  job.from = folder.add("new", "other");
  CHECK_FALSE(goes_on());
  CHECK(file_exists(folder / "w.checkpoint.old"));
}

TEST_CASE("a checkpoint is set aside by a run with another skill or purpose") {
  const ScratchFolder folder;
  const tune::Job first = {.out = folder / "w", .purpose = "survive"};
  const auto goes_on = [&](const tune::Job& job) {
    tune::JobFiles(first, "test").save_checkpoint([](WeightsWriter&) {});
    return tune::JobFiles(job, "test").open_checkpoint() != nullptr;
  };
  CHECK(goes_on(first));
  CHECK_FALSE(goes_on({.out = first.out, .purpose = "tetrises"}));
  CHECK_FALSE(goes_on({.skill = kMaster, .out = first.out, .purpose = "survive"}));
  CHECK(file_exists(folder / "w.checkpoint.old"));
}

TEST_CASE("evolution climbs, and never writes weights that do worse than those in the file") {
  const auto evolved = [](const ScratchFolder& folder) {
    std::atomic<bool> stop = false;
    int generations = 0;
    const tune::Evolution evolution = {
        .checkpoint_owner = "test",
        .genes = {{0, 0, 1000, 20}},
        .population = 4,
        .fitness = [](int, std::span<const int> w, std::uint32_t) { return -std::abs(w[0] - 900); },
        .format = [](std::span<const int> w) { return std::to_string(w[0]); },
        .parse = [](std::string_view text,
                    auto) { return std::vector{std::stoi(std::string(text))}; },
        .report = [&](double, int generation) { stop = (generations = generation) == 5; }};
    tune::Job job = {.out = folder / "w", .seconds = 1e6, .threads = 1, .stop = &stop};
    CHECK_FALSE(tune::evolve(job, evolution).finished);
    job.seconds = 0;
    job.stop = nullptr;
    CHECK(tune::evolve(job, evolution).finished);
    CHECK(generations == 5);
    return std::stoi(contents_of(job.out));
  };
  CHECK(evolved(ScratchFolder()) > 50);
  const ScratchFolder folder;
  folder.add("w", "900");
  CHECK(evolved(folder) == 900);
}

TEST_CASE("the Guideline and wells tuners write weights that load, and go on from a checkpoint") {
  const ScratchFolder folder;
  std::atomic<bool> stop = false;
  std::vector<int> generations;
  const auto note = [&](double, int generation, const auto& trial) {
    CHECK(trial.pieces > 0);
    generations.push_back(generation);
    stop = true;
  };
  tune::Job job{.out = folder / "guideline", .seconds = 1e6, .threads = 2, .stop = &stop};
  for (int run = 0; run < 2; ++run, stop = false) {
    CHECK(guideline::tune_score(job, note, {.effort = 1, .pieces = 6}).resumable);
  }
  CHECK_NOTHROW(guideline::load_score_weights(job.out));
  job.out = folder / "wells";
  CHECK(wells::tune_weights(job, note, {.wells = 2, .pieces = 1, .effort = 1}).resumable);
  CHECK(wells::load_weights(job.out) == wells::load_weights({}));
  CHECK(generations == std::vector{1, 2, 1});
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
