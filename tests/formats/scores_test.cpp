#include "formats/scores.hpp"

#include <doctest/doctest.h>

#include "support/files.hpp"
#include "support/saved_as.hpp"

namespace yokotame::test {
namespace {

std::string scores_sample() {
  return contents_of(source_path("tests/samples/v1.scores"));
}

std::string scores_error(const std::string& lines) {
  return file_error_of([&] { parse_scores("yokotame-scores 1\n" + lines + "\nend", "s"); });
}

TEST_CASE("the sample of version 1 scores opens, however it was saved") {
  const ScoreTable table = parse_scores(scores_sample(), "sample");
  CHECK(table.entries() ==
        std::vector<HighScore>{{"YOK", 999'999, 431}, {"A.B", 52'300, 61}, {"Z--", 18, 0}});
  CHECK(parse_scores(format_scores(table), "again") == table);
  for (const auto& [label, bytes] : as_people_save(scores_sample())) {
    CHECK_MESSAGE(parse_scores(bytes, label) == table, label);
  }
}

TEST_CASE(
    "the sample of version 2 names each game's movie, and signing a game does not add it twice") {
  const std::string sample = contents_of(source_path("tests/samples/v2.scores"));
  ScoreTable table = parse_scores(sample, "sample");
  CHECK(format_scores(table) == sample);
  CHECK(table.add({"NEW", 18, 0, "2026-12-25-091500-well-2.movie"}) == 2);
  REQUIRE(table.entries().size() == 3);
  CHECK(table.entries().back().name == "NEW");
  CHECK(contains(
      file_error_of([] { parse_scores("yokotame-scores 2\ngame: AAA 1 1 ../a.movie\nend", "s"); }),
      "s:2: the movie must be"));
}

TEST_CASE("the table keeps the ten best, and fewer lines break a tie") {
  ScoreTable table;
  CHECK_FALSE(table.add({"NIL", 0, 0}));
  for (int game = 1; game <= 12; ++game) CHECK(table.add({"AAA", 100 * game, 9}) == 0);
  CHECK(table.entries().size() == kScoreTableSize);
  CHECK(table.entries().back().score == 300);
  CHECK_FALSE(table.add({"LOW", 300, 9}));
  CHECK(table.add({"TIE", 1200, 9}) == 1);
  CHECK(table.add({"FEW", 1200, 8}) == 0);
  CHECK(table.best() == 1200);
}

TEST_CASE("a bad score file gets a message with the line and the cause") {
  CHECK(contains(scores_error("game: LONG 1 1"), "s:2: a name must be"));
  CHECK(contains(scores_error("game: AAA 1000000 1"), "s:2: score must be"));
  CHECK(contains(scores_error("game: AAA 1"), "s:2: lines must be"));
  CHECK(contains(scores_error("game: AAA 1 1 1"), "s:2: expected only"));
  CHECK(contains(scores_error("best: AAA 1 1"), "s:2: expected"));
  std::string eleven;
  for (int game = 0; game <= kScoreTableSize; ++game) eleven += "game: AAA 1 1\n";
  CHECK(contains(scores_error(eleven), "s:12: the table holds 10"));
}

TEST_CASE("a score file that is cut short anywhere is refused") {
  const std::string whole = scores_sample();
  for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
    CHECK_THROWS_AS(parse_scores(whole.substr(0, size), "s"), FileError);
  }
}

}  // namespace
}  // namespace yokotame::test
