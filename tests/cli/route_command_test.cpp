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

TEST_CASE("route keeps the better of its own and the one in the file" *
          doctest::test_suite("slow")) {
  const ScratchFolder folder;
  const std::string best = contents_of(source_path("assets/movies/power-on.movie"));
  const std::string out = folder.add("best.movie", best);
  const Words narrow = {"route", "--width", "1", "--json", "--out", out};
  const Ending ending = run_program(narrow);
  CHECK(ending.status == 0);
  CHECK(nlohmann::json::parse(ending.out).at("written") == false);
  CHECK(contains(ending.err, "is unchanged"));
  CHECK(contents_of(out) == best);

  folder.add("best.movie", "yokotame-movie 2\ninputs:\n100 D\n");
  CHECK(nlohmann::json::parse(run_program(narrow).out).at("written") == true);
  CHECK(json_from({"verify", out}).at("score") == 999'999);
}

TEST_CASE("unless --out names it, route replaces nothing that another search wrote" *
          doctest::test_suite("slow")) {
  const ScratchFolder folder;
  const WorkingFolder there(folder.path());
  const auto search = [](const std::string& width) {
    return nlohmann::json::parse(
        run_program({"route", "--level", "15", "--hand", "mash", "--width", width, "--json"}).out);
  };
  folder.add("route-0.movie", "mine");
  const auto narrow = search("1");
  const auto wide = search("48");
  CHECK(contents_of("route-0.movie") == "mine");
  CHECK(narrow.at("out") == "route-0-2.movie");
  CHECK(wide.at("out") == "route-0-2.movie");
  REQUIRE(wide.at("lines") < narrow.at("lines"));
  CHECK(json_from({"verify", "route-0-2.movie"}).at("lines") == wide.at("lines"));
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
