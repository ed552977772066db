#include <doctest/doctest.h>

#include <sstream>

#include "cli/program.hpp"

namespace yokotame::test::guideline_cases {
namespace {

using nlohmann::json;

Words guideline_sim(const Words& more) {
  Words words = {"sim", "--rules", "guideline", "--effort", "1000", "--pieces", "60"};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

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
      start_message(std::vector<std::string>(20, "GGGGGGGGG."), {"T", "I"}),
      kSuggest,
  });
  CHECK_FALSE(answers.at(0)["moves"].empty());
  CHECK_FALSE(answers.at(1)["moves"].empty());
  CHECK(answers.at(2)["moves"].empty());
}

}  // namespace
}  // namespace yokotame::test::guideline_cases
