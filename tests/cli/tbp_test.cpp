#include <doctest/doctest.h>

#include <sstream>

#include "cli/program.hpp"

namespace yokotame::test {
namespace {

using nlohmann::json;

/// `rows` go from the floor up.
json start_message(const std::vector<std::string>& rows, const json& queue, const json& hold = {}) {
  json board(40, json(10, nullptr));
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < 10; ++x) {
      if (rows[y][x] != '.') board[y][x] = "G";
    }
  }
  return {{"type", "start"}, {"hold", hold},          {"queue", queue},
          {"combo", 0},      {"back_to_back", false}, {"board", board}};
}

json play_message(const char* piece, const char* facing, int x, int y) {
  return {{"type", "play"},
          {"move",
           {{"location", {{"type", piece}, {"orientation", facing}, {"x", x}, {"y", y}}},
            {"spin", "none"}}}};
}

/// What the bot answers to these lines, after its greeting. A string is sent as it stands.
std::vector<json> answers_to(const std::vector<json>& lines) {
  std::string input;
  for (const json& line : lines)
    input += (line.is_string() ? line.get<std::string>() : line.dump()) + '\n';
  const Ending ending = Program({"tbp", "--effort", "1000"}, "", input).wait();
  REQUIRE(ending.status == 0);
  std::vector<json> answers;
  std::istringstream out(ending.out);
  for (std::string line; std::getline(out, line);) answers.push_back(json::parse(line));
  REQUIRE(answers.at(0)["type"] == "info");
  answers.erase(answers.begin());
  return answers;
}

const json kSuggest = {{"type", "suggest"}};

TEST_CASE("tbp suggests a T-spin from the hold, and follows the host's moves") {
  const std::vector<json> answers = answers_to({
      {{"type", "rules"}, {"randomizer", "seven_bag"}},
      start_message({"GGGG.GGGGG", "GGG...GGGG", "GGGG......"}, {"S"}, "T"),
      kSuggest,
      {{"type", "something_new"}},
      play_message("T", "south", 4, 1),
      kSuggest,
      {{"type", "new_piece"}, {"piece", "S"}},
      kSuggest,
      {{"type", "quit"}},
      kSuggest,
  });
  REQUIRE(answers.size() == 4);
  CHECK(answers[0]["type"] == "ready");
  CHECK(answers[1]["moves"][0]["location"] == play_message("T", "south", 4, 1)["move"]["location"]);
  CHECK(answers[1]["moves"][0]["spin"] == "full");
  CHECK(answers[2]["moves"].empty());
  CHECK(answers[3]["moves"][0]["location"]["type"] == "S");
}

TEST_CASE("tbp reads the centres of O and I in every orientation") {
  // Each move fits only if its centre is read rightly; the last I is suggested into what is left.
  const std::vector<json> answers = answers_to({
      start_message({}, {"O", "O", "O", "O", "I", "I", "I", "I"}),
      play_message("O", "north", 0, 0),
      play_message("O", "east", 2, 1),
      play_message("O", "south", 5, 1),
      play_message("O", "west", 7, 0),
      play_message("I", "east", 8, 2),
      play_message("I", "north", 1, 2),
      play_message("I", "south", 6, 2),
      play_message("I", "west", 9, 1),
      {{"type", "new_piece"}, {"piece", "O"}},
      kSuggest,
  });
  REQUIRE(answers.size() == 1);
  CHECK(answers[0]["moves"].size() == 9);
  for (const json& move : answers[0]["moves"]) CHECK(move["location"]["y"] <= 1);
}

TEST_CASE("tbp answers each malformed line with an error, and plays on") {
  json short_board = start_message({}, {"T"});
  short_board["board"].erase(0);
  const std::vector<json> bad = {
      "not json",
      "[1, 2]",
      "{}",
      "{\"type\": 7}",
      "\xff\xfe",
      std::string(5'000, '[') + std::string(5'000, ']'),
      short_board,
      start_message({}, {"X"}),
      play_message("L", "north", 4, 0),
      play_message("T", "north", 0, 0),
      play_message("T", "up", 4, 0),
      play_message("T", "north", 4, 1'000),
      {{"type", "play"}, {"move", 3}},
      {{"type", "new_piece"}},
  };
  std::vector<json> lines = {kSuggest, start_message({}, {"T"})};
  lines.insert(lines.end(), bad.begin(), bad.end());
  lines.push_back(kSuggest);
  const std::vector<json> answers = answers_to(lines);
  REQUIRE(answers.size() == bad.size() + 2);
  for (std::size_t i = 0; i <= bad.size(); ++i) CHECK(answers[i]["type"] == "error");
  CHECK(answers.back()["moves"].size() == 34);
}

TEST_CASE("tbp copes with full rows, a tall board and a blocked spawn") {
  std::vector<std::string> tall(30, "GGG....GG.");
  const std::vector<json> answers = answers_to({
      start_message(std::vector<std::string>(6, "GGGGGGGGGG"), {"T", "I", "O"}),
      kSuggest,
      start_message(tall, {"I", "T", "O"}),
      kSuggest,
      start_message(std::vector<std::string>(21, "GGGGGGGGG."), {"T", "I"}),
      kSuggest,
  });
  CHECK_FALSE(answers.at(0)["moves"].empty());
  CHECK_FALSE(answers.at(1)["moves"].empty());
  CHECK(answers.at(2)["moves"].empty());
}

/// The moves that the bot suggests at the end of a file of the host's lines.
json moves_after(const char* fault) {
  const std::string lines = contents_of(source_path("tests/cases/faults") / fault);
  return answers_to({lines}).back().at("moves");
}

TEST_CASE("tbp plays from the row above when the spawn is blocked") {
  const json moves = moves_after("tbp-blocked-spawn.jsonl");
  const json tetris = play_message("I", "east", 9, 2)["move"];
  CHECK(std::count(moves.begin(), moves.end(), tetris) == 1);
}

TEST_CASE("tbp does not suggest a lock out first") {
  const json location = moves_after("tbp-high-stack.jsonl").at(0).at("location");
  CHECK(location.at("y") <= (location.at("orientation") == "north" ? 19 : 20));
}

TEST_CASE("tbp offers the held piece when only that has room to appear") {
  std::vector<std::string> rows(22, "..........");
  rows[19] = rows[20] = "...G......";
  const json moves = answers_to({start_message(rows, {"T"}, "O"), kSuggest}).at(0).at("moves");
  CHECK(moves.at(0).at("location").at("type") == "O");
}

TEST_CASE("a program named yokotame-tbp needs no arguments") {
  const Ending ending = Program({}, Surroundings{.name = "bots/yokotame-tbp"}).wait();
  CHECK(json::parse(ending.out).at("type") == "info");
}

}  // namespace
}  // namespace yokotame::test
