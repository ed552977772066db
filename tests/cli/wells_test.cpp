#include <doctest/doctest.h>

#include "cli/program.hpp"
#include "yokotame/movie.hpp"

namespace yokotame::test {
namespace {

Words short_matches(const Words& more) {
  Words words = {"sim",     "--wells", "3",        "--seed", "5",        "--level", "15",
                 "--games", "2",       "--pieces", "20",     "--effort", "600"};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

TEST_CASE("each well of a match has a movie with the same inputs, which verifies alone") {
  const ScratchFolder folder;
  const auto output = json_from(short_matches({"--record", folder / "movies"}));
  CHECK(output["settings"]["hand"] == "tas");
  CHECK(output["settings"]["agent"] == "survive");
  const auto& match = output["games"][1];
  REQUIRE(match["wells"].size() == 3);
  int product = 1;
  int most_pieces = 0;
  for (int well = 0; well < 3; ++well) {
    const auto& record = match["wells"][well];
    const std::filesystem::path movie =
        folder / "movies" / ("6-" + std::to_string(well) + ".movie");
    CHECK(record["seed"] == 24 + well);
    CHECK(load_movie(movie).runs == load_movie(folder / "movies" / "6-0.movie").runs);
    const auto verified = json_from({"verify", movie});
    for (const char* key : {"frames", "pieces", "score", "lines", "level"})
      CHECK(verified[key] == record[key]);
    product *= record["lines"].get<int>();
    most_pieces = std::max(most_pieces, record["pieces"].get<int>());
  }
  CHECK(product > 0);
  CHECK(match["score"] == product);
  CHECK(most_pieces == 20);
  CHECK(json_from(short_matches({"--threads", "1"}))["games"] == output["games"]);
}

TEST_CASE("a match ends with the first top-out, and the table and CSV name the wells") {
  const Words words = {"sim", "--wells", "4", "--level", "15", "--agent", "neediest"};
  const auto match = json_from(words)["games"][0];
  CHECK(match["topped_out"] == true);
  for (const auto& well : match["wells"]) CHECK(well["frames"] == match["frames"]);
  CHECK(run_program(words).out.find(" topped out") != std::string::npos);

  const std::string csv = run_program(short_matches({"--csv"})).out;
  CHECK(csv.starts_with("match,well,seed,"));
  CHECK(csv.find("\n6,2,26,") != std::string::npos);
  CHECK(std::ranges::count(csv, '\n') == 7);
}

TEST_CASE("compare sets two players of matches side by side") {
  const auto output = json_from({"compare", "neediest", "survive,effort=600", "--wells", "4",
                                 "--level", "15", "--games", "2", "--pieces", "30"});
  CHECK(output["differences"]["lines"]["difference"] > 0);
}

TEST_CASE("what cannot play a match is refused, with what can") {
  const auto says = [](const Words& words, std::string_view cause) {
    const std::string message = refusal_of(words);
    INFO(message);
    CHECK(message.find(cause) != std::string::npos);
  };
  says({"sim", "--wells", "5"}, "2 to 4");
  says({"sim", "--wells", "2", "--hand", "naive"}, "tas, mash, human");
  says({"sim", "--wells", "2", "--agent", "flat"}, "neediest");
  says({"sim", "--wells", "2", "--jitter", "1"}, "jitter must be 0");
  says({"sim", "--wells", "2", "--rules", "guideline"}, "sega");
  says({"sim", "--agent", "neediest"}, "--wells");
  says({"sim", "--wells", "2", "--weights", source_path("tests/samples/v1-survive.weights")},
       "wells");
  says({"tune", "--wells", "2", "--agent", "score"}, "leave out");
  says({"--wells", "2", "--versus", "mash,human"}, "leave one out");
  says({"--wells", "2", source_path("tests/samples/v1.movie")}, "leave out --wells");
  says({"render", source_path("tests/samples/v1-guideline.movie"), "--wells", "2", "--out",
        "unwritten.png"},
       "not under Sega rules");
}

}  // namespace
}  // namespace yokotame::test
