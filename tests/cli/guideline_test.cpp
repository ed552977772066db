#include <doctest/doctest.h>

#include "cli/program.hpp"

namespace yokotame::test {
namespace {

using nlohmann::json;

Words guideline_sim(const Words& more) {
  Words words = {"sim", "--rules", "guideline", "--effort", "1000", "--pieces", "60"};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

TEST_CASE("perft prints its count alone, and refuses what is no queue") {
  CHECK(run_program({"perft", "iol"}).out == "5266\n");
  CHECK(json_from({"perft", "IOLT", "--spins"})["count"] == 191'795);
  CHECK(contains(refusal_of({"perft", "IOX"}), "'X'"));
  CHECK(contains(refusal_of({"perft", "IIIIIIIIIIIII"}), "1 to 12 pieces"));
}

TEST_CASE("a guideline game is recorded, and verify plays it to the same end") {
  const ScratchFolder folder;
  const json game =
      json_from(guideline_sim({"--seed", "3", "--record", folder.path()}))["games"][0];
  CHECK(game["t_spins"] > 0);
  const json state = json_from({"verify", folder / "3.movie"});
  for (const char* key : {"frames", "pieces", "score", "lines", "level"})
    CHECK(state[key] == game[key]);
  CHECK(json_from(guideline_sim({"--seed", "3", "--pace", "1"}))["games"][0]["score"] ==
        game["score"]);
}

TEST_CASE("guideline games are the same on any number of threads") {
  CHECK(json_from(guideline_sim({"--games", "3", "--threads", "1"}))["games"] ==
        json_from(guideline_sim({"--games", "3", "--threads", "3"}))["games"]);
}

TEST_CASE("the kept guideline movie ends as it always has") {
  const json state = json_from({"verify", source_path("tests/samples/v1-guideline.movie")});
  CHECK(state["score"] == 18 + 1200);
  CHECK(state["rows"] == json{"GGGG......"});
  CHECK(state["hold"] == "O");
  CHECK(state["active"] == json{{3, 0}, {4, 0}, {5, -1}, {5, 0}});
}

TEST_CASE("what belongs to the other rules is refused by name") {
  const std::string movie = source_path("tests/samples/v1-guideline.movie");
  for (const Words& words : {guideline_sim({"--hand", "mash"}),
                             guideline_sim({"--jitter", "1"}),
                             {"verify", movie, "--hand", "human"},
                             {"compare", "mash", "human", "--rules", "guideline"},
                             {"--rules", "guideline", "--versus", "mash,human"}}) {
    CHECK(contains(refusal_of(words), "hands belong to Sega rules"));
  }
  CHECK(contains(refusal_of(guideline_sim({"--agent", "classic"})), "one of flat, score"));
  CHECK(contains(refusal_of({"sim", "--agent", "flat"}), "one of classic, survive, score"));
  CHECK(contains(refusal_of({"sim", "--no-hold"}), "--no-hold does not apply under sega rules"));
}

TEST_CASE("compare sets flat beside score") {
  const json result = json_from({"compare", "flat,no-hold", "score,effort=1000", "--rules",
                                 "guideline", "--games", "2", "--pieces", "40"});
  CHECK(result["a"]["hold"] == false);
  CHECK(result["differences"]["t_spins"]["difference"] > 0);
}

}  // namespace
}  // namespace yokotame::test
