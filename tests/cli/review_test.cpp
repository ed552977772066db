#include <doctest/doctest.h>

#include "platform/files.hpp"
#include "program.hpp"

namespace yokotame::test {
namespace {

/// An I that is left alone beside an open well, and then an O.
constexpr std::string_view kIdleMovie = R"(yokotame-movie 1
level: 15
queue: IO
row: GGGGGGGGG.
row: GGGGGGGGG.
row: GGGGGGGGG.
row: GGGGGGGGG.
inputs:
160 -
)";

}  // namespace

TEST_CASE("review gives each piece and a summary, as JSON and as a table") {
  const ScratchFolder folder;
  const std::string movie = utf8(folder / "idle.movie");
  write_file(movie, kIdleMovie);
  const nlohmann::json review = json_from({"review", movie, "--agent", "survive"});
  REQUIRE(review["pieces"].size() == 2);
  const nlohmann::json& first = review["pieces"][0];
  CHECK(first["number"] == 1);
  CHECK(first["frame"] == 74);
  CHECK(first["cells"].dump() == "[[3,15],[4,15],[5,15],[6,15]]");
  CHECK(first["best_cells"].dump() == "[[9,16],[9,17],[9,18],[9,19]]");
  CHECK(first["loss"] >= 25);
  CHECK(first["cause"] == "choice");
  CHECK(first.at("late_by").is_null());
  CHECK(review["summary"]["accuracy"] < 90);
  CHECK(review.at("top_out").is_null());

  const Ending table = run_program({"review", movie, "--agent", "survive"});
  CHECK(table.status == 0);
  CHECK(table.out.find(first["sentence"].get<std::string>()) != std::string::npos);
  CHECK(table.out.find("The costliest moments") != std::string::npos);
}

TEST_CASE("review says where a game was lost, by any skill") {
  const ScratchFolder folder;
  const std::string movie = utf8(folder / "lost.movie");
  write_file(movie, "yokotame-movie 1\nlevel: 15\ninputs:\n2000 -\n");
  const nlohmann::json review = json_from({"review", movie, "--skill", "regular"});
  CHECK(review.at("skill") == "regular");
  const int piece = review.at("top_out").at("piece");
  CHECK(review["pieces"].at(piece - 1).at("verdict") == "blunder");
  for (const nlohmann::json& one : review["pieces"])
    CHECK(one.at("lost") == (one.at("number") > piece));
  CHECK(contains(run_program({"review", movie}).out, "The game was lost with piece"));
}

TEST_CASE("review refuses other rules and agents, and has nothing to say of no piece") {
  const ScratchFolder folder;
  const std::string movie = utf8(folder / "a.movie");
  write_file(movie, "yokotame-movie 1\nrules: guideline\ninputs:\n1 U\n");
  CHECK(refusal_of({"review", movie}).find("review") != std::string::npos);
  write_file(movie, "yokotame-movie 1\ninputs:\n10 -\n");
  CHECK(refusal_of({"review", movie, "--agent", "flat"}).find("survive") != std::string::npos);
  CHECK(json_from({"review", movie})["pieces"].empty());
}

}  // namespace yokotame::test
