#include <doctest/doctest.h>

#include "cli/program.hpp"

namespace yokotame::test {
namespace {

TEST_SUITE("slow") {
  TEST_CASE("bench measures every part, and gives the signature of the revision and weights") {
    const nlohmann::json result =
        json_from({"bench", "--milliseconds", "1", "--revision", "1", "--weights",
                   source_path("tests/samples/v1-score.weights")});
    CHECK(result.at("revision") == 1);
    CHECK(result.at("signature") == "e76ea16abbbd963d");
    for (const char* part : {"engine_frames", "planner_calls", "paths", "evaluations",
                             "score_pieces", "study_pieces"}) {
      CAPTURE(part);
      CHECK(result.at("per_second").at(part).get<double>() > 0);
    }
    CHECK(result.at("tucks") > 0);
    CHECK(20 * result.at("quick_generator_misses").get<int>() < result.at("placements").get<int>());
  }

  TEST_CASE("bench prints a table, under the latest revision unless told") {
    const Ending ending = run_program({"bench", "--milliseconds", "1"});
    CHECK(ending.status == 0);
    CHECK(contains(ending.out, "Engine frames"));
    CHECK(contains(ending.out, "Revision: 2\nSignature: b594a1b5818ab82d\n"));
  }
}

TEST_CASE("bench refuses a revision or weights that there are not") {
  CHECK(contains(refusal_of({"bench", "--weights", "missing.weights"}), "missing.weights"));
  CHECK(contains(refusal_of({"bench", "--revision", "3"}), "--revision"));
}

}  // namespace
}  // namespace yokotame::test
