#include <doctest/doctest.h>

#include "cli/program.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("route writes a movie that verify bears out, for each goal" *
          doctest::test_suite("slow")) {
  const ScratchFolder folder;
  for (const std::string goal : {"lines", "time", "no-all-clears"}) {
    CAPTURE(goal);
    const std::string movie = folder / "new" / (goal + ".movie");
    const Ending ending =
        run_program({"route", "--goal", goal, "--seed", "5", "--level", "15", "--hand", "mash",
                     "--width", "48", "--out", movie, "--json"});
    REQUIRE(ending.status == 0);
    const auto route = nlohmann::json::parse(ending.out);
    const nlohmann::json end = json_from({"verify", movie, "--hand", "mash"});
    CHECK(end.at("score") == 999'999);
    CHECK(end.at("lines") == route.at("lines"));
    CHECK(end.at("frames") == route.at("frames"));
    CHECK(route.at("width") == 48);
    CHECK(route.at("lower_bound") <= route.at(goal == "time" ? "frames" : "lines"));
    CHECK((route.at("all_clears") == 0) == (goal == "no-all-clears"));
  }
}

TEST_CASE("route refuses a bad goal or destination before it searches") {
  const ScratchFolder folder;
  const std::string file = folder / "route";
  CHECK(contains(refusal_of({"route", "--goal", "fast"}), "lines, no-all-clears, time"));
  CHECK(contains(refusal_of({"route", "--out", folder.path()}), "folder"));
  CHECK(contains(refusal_of({"route", "--out", file, "--fumen", file}), "--fumen"));
}

}  // namespace
}  // namespace yokotame::test
