#include "formats/drill.hpp"

#include <doctest/doctest.h>

#include "formats/coach_records.hpp"
#include "support/files.hpp"

namespace yokotame {
namespace {

std::string coach_sample(const std::string& name) {
  return test::contents_of(test::source_path("tests/samples/" + name));
}

std::string drill_error(const std::string& lines) {
  try {
    parse_drill("yokotame-drill 1\nname: A\nqueue: O\n" + lines, "a.drill");
  } catch (const FileError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace

TEST_CASE("a version 1 drill opens whole, and is written back the same") {
  const Drill drill = parse_drill(coach_sample("v1.drill"), "v1.drill");
  CHECK(drill.name == "The ninth column");
  CHECK(drill.about == "Land at the wall, and tap back.");
  CHECK(drill.grade == 2);
  CHECK(drill.setup.difficulty == Difficulty::hard);
  CHECK(drill.setup.queue == std::vector{Piece::I, Piece::T});
  CHECK(drill.setup.stack.at({0, 16}) == Tile::Z);
  CHECK(cells(drill.target) == std::array<Cell, 4>{{{8, 16}, {8, 17}, {8, 18}, {8, 19}}});
  CHECK(parse_drill(format_drill(drill), "again") == drill);
}

TEST_CASE("a drill's id follows its task and not its words") {
  const Drill drill = parse_drill(coach_sample("v1.drill"), "v1.drill");
  CHECK(drill_id(drill) == "022df1bc");  // Players' records are kept under it.
  Drill other = drill;
  other.name = "No. #2";
  CHECK(parse_drill(format_drill(other), "again").name == other.name);
  CHECK(drill_id(other) == drill_id(drill));
  other.setup.level = 9;
  CHECK(drill_id(other) != drill_id(drill));
}

TEST_CASE("a bad drill is refused with its line and the cause") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"goal: lines 1\n", "cut short"},
      {"end\n", "a.drill:4: a drill needs a \"goal:\" line"},
      {"goal: win\nend\n", "a.drill:4: goal must be one of"},
      {"goal: lines\nend\n", "a.drill:4: the count of lines must be"},
      {"goal: survive 3\nend\n", "a.drill:4: the goal ends before '3'"},
      {"queue: T\nend\n", "a.drill:4: 'queue' is given twice"},
      {"seed: 3\nend\n", "a.drill:4: a drill has no key 'seed'"},
      {"row: GGGGGGGGGG\nend\n", "a.drill:4: a starting row cannot be full"},
      {"row: GG\nend\n", "a.drill:4: a row must be"},
      {"goal: place\nend\n", "a.drill:4: the rows must mark four cells"},
      {"goal: place\nrow: ****......\nend\n", "in the shape of the O"},
      {"goal: place\nrow: **........\nrow: **........\nrow: ..........\nend\n", "rest on nothing"},
      {"goal: lines 1\nrow: *.........\nend\n", "a.drill:4: cells are marked"},
      {"goal: height 3\nrow: G.........\nend\n", "a.drill:4: the stack is already that low"},
  };
  for (const auto& [lines, cause] : cases) {
    const std::string error = drill_error(lines);
    CHECK_MESSAGE(error.find(cause) != std::string::npos, error);
  }
}

TEST_CASE("version 1 of the coach's records opens whole") {
  const std::string bytes = coach_sample("v1.coach");
  const CoachRecords records = parse_coach_records(bytes, "v1.coach");
  CHECK(records.drills.at("0123abcd") ==
        DrillRecord{.tries = 12, .passes = 7, .streak = 2, .best_streak = 4});
  CHECK(records.games.at("first game.movie") == GameRecord{873, GameRecord::Ending::unknown});
  CHECK(parse_coach_records(format_coach_records(records), "again") == records);
  CHECK_THROWS_AS(parse_coach_records("yokotame-coach 1\ndrill: a 1 2 0 0\nend\n", "c"), FileError);
}

TEST_CASE("version 2 of the coach's records opens whole") {
  const std::string bytes = coach_sample("v2.coach");
  const CoachRecords records = parse_coach_records(bytes, "v2.coach");
  CHECK(records.games.at("first game.movie") == GameRecord{873, GameRecord::Ending::charge});
  CHECK(records.bests.at(15) == PersonalBest{999'999, 712, 99, 640});
  CHECK(format_coach_records(records) == bytes);
}

TEST_CASE("each personal best is kept apart, and fewer lines to 999,999 are better") {
  PersonalBest best = {5000, 40, 9, 0};
  best.add({999'999, 30, 8, 700});
  best.add({100, 800, 2, 0});
  best.add({999'999, 10, 3, 650});
  best.add({999'999, 10, 3, 660});
  CHECK(best == PersonalBest{999'999, 800, 9, 650});
}

TEST_CASE("a streak grows only by passes with no help, and ends at a failure") {
  DrillRecord record;
  record.add(true, false);
  record.add(true, true);
  record.add(true, false);
  CHECK(record.streak == 2);
  record.add(false, true);
  CHECK(record == DrillRecord{.tries = 4, .passes = 3, .streak = 0, .best_streak = 2});
}

}  // namespace yokotame
