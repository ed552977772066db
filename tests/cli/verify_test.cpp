#include <doctest/doctest.h>

#include "cli/program.hpp"

namespace yokotame::test {
namespace {

/// The frame that `verify --hand` names for these inputs, or 0 if they keep the limit.
int breach_frame(const std::string& hand, const std::string& inputs) {
  const ScratchFolder folder;
  const std::string movie = folder.add("m", "yokotame-movie 1\nqueue: T\ninputs:\n" + inputs);
  const Ending ending = run_program({"verify", movie, "--hand", hand, "--json"});
  const nlohmann::json breach = nlohmann::json::parse(ending.out).at("breach");
  CHECK(ending.status == (breach.is_null() ? 0 : 1));
  if (breach.is_null()) return 0;
  CHECK(contains(ending.err, "frame " + breach.at("frame").dump() + " breaks the " + hand));
  return breach.at("frame");
}

TEST_CASE("every worked example ends in its expected state") {
  for (const char* cases : {"tests/cases/movies", "tests/cases/revision-2/movies"}) {
    const std::filesystem::path folder = source_path(cases);
    const auto expected = nlohmann::json::parse(contents_of(folder / "expected.json"));
    REQUIRE(expected.size() + 1 == list_folder(folder).size());
    for (const auto& example : expected.items()) {
      CAPTURE(example.key());
      auto end = json_from({"verify", folder / (example.key() + ".movie")});
      CHECK(end.erase("next") == 1);  // The examples leave it out.
      CHECK(end == example.value());
    }
  }
}

TEST_CASE("verify draws the well beside the counters") {
  const Ending ending = run_program({"verify", source_path("tests/cases/movies/spawn.movie")});
  CHECK(ending.out.starts_with("|...ttt....|  frames      31\n|....t.....|  phase   active\n"));
}

TEST_CASE("verify names the first frame that breaks a hand's limit") {
  CHECK(breach_frame("tas", "40 L\n1 R A\n1 L B") == 0);
  CHECK(breach_frame("mash", "1 L A\n1 R\n1 L A\n9 D") == 0);
  CHECK(breach_frame("mash", "3 -\n2 L\n2 R") == 5);
  CHECK(breach_frame("mash", "1 - A\n1 - AB") == 2);
  CHECK(breach_frame("human", "5 L A\n1 R\n4 R A\n1 D") == 0);
  CHECK(breach_frame("human", "5 L\n4 -\n5 L") == 10);
  CHECK(breach_frame("human", "5 - A\n1 - B") == 6);
  // Auto-repeat moves the piece on frames 32 to 34, and the wall stops it on 35.
  CHECK(breach_frame("human", "34 L\n5 -") == 35);
  CHECK(breach_frame("human", "35 L\n5 -") == 0);
}

TEST_CASE("verify refuses a bad file with its name, line and cause") {
  const ScratchFolder folder;
  const std::string movie = folder.add("横 溜め.movie", "yokotame-movie 1\r\n\r\nlevel: x\r\n");
  CHECK(refusal_of({"verify", movie, "--json"}) ==
        "yokotame: " + movie + ":3: level must be a whole number from 0 to 99, not 'x'\n");
}

TEST_CASE("a movie that outlasts its game ends with it") {
  const ScratchFolder folder;
  const auto state = json_from({"verify", folder.add("m", "yokotame-movie 1\ninputs:\n5184000 D")});
  CHECK(state.at("phase") == "over");
  CHECK(state.at("frames").get<int>() < 1000);
}

TEST_CASE("the inputs that reach lists keep the hand's limit and lock on their cells") {
  const ScratchFolder folder;
  const std::string position =
      "yokotame-movie 1\nlevel: 15\nqueue: O\nrow: GG........\nrow: G.........\n"
      "row: ..........\nrow: ..........\n";
  for (const char* hand : {"tas", "mash", "human"}) {
    const auto placements =
        json_from({"reach", folder.add("p", position), "--hand", hand}).at("placements");
    REQUIRE(placements.size() >= 10);
    for (const auto& placement : {placements.front(), placements.at(1), placements.back()}) {
      std::string movie = position + "inputs:\n";
      for (const std::string line : placement.at("inputs")) movie += line + '\n';
      const auto state = json_from({"verify", folder.add("m", movie), "--hand", hand});
      CHECK(state.at("pieces") == 1);
      CHECK(state.at("frames") == placement.at("frames"));
      const Words rows = state.at("rows");
      for (const std::array<std::size_t, 2> cell : placement.at("cells")) {
        CHECK(rows.at(cell[1] + rows.size() - 20).at(cell[0]) == 'O');
      }
    }
  }
}

TEST_CASE("reach prints a table, and an empty list when the piece cannot appear") {
  const ScratchFolder folder;
  std::string position = "yokotame-movie 1\n";
  const Ending table = run_program({"reach", folder.add("open", position), "--level", "15"});
  CHECK(contains(table.out, "34 placements of T for the human hand."));
  for (int y = 0; y < 20; ++y) position += "row: ....G.....\n";
  CHECK(json_from({"reach", folder.add("full", position)}).at("placements").dump() == "[]");
}

}  // namespace
}  // namespace yokotame::test
