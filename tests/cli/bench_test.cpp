#include <doctest/doctest.h>

#include "cli/program.hpp"

namespace yokotame::test {
namespace {

TEST_SUITE("slow") {
  TEST_CASE("bench measures every part, and gives the signatures") {
    const nlohmann::json result = json_from({"bench", "--milliseconds", "1"});
    CHECK(result.at("signature") == "b594a1b5818ab82d");
    CHECK(result.at("master_signature") != result.at("signature"));
    for (const char* part : {"engine_frames", "planner_calls", "paths", "evaluations",
                             "bot_exchanges", "score_pieces", "master_pieces", "study_pieces"}) {
      CAPTURE(part);
      CHECK(result.at("per_second").at(part).get<double>() > 0);
    }
    CHECK(result.at("tucks") > 0);
    CHECK(20 * result.at("quick_generator_misses").get<int>() < result.at("placements").get<int>());
  }

  TEST_CASE("bench prints a table") {
    const Ending ending = run_program({"bench", "--milliseconds", "1"});
    CHECK(ending.status == 0);
    CHECK(contains(ending.out, "Engine frames"));
    CHECK(contains(ending.out, "Signature: b594a1b5818ab82d\n"));
  }
}

}  // namespace
}  // namespace yokotame::test
