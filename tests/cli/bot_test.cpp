#include <doctest/doctest.h>

#include <csignal>

#include "cli/program.hpp"
#include "support/bots.hpp"

namespace yokotame::test::bots {
namespace {

Words bot_games(const std::string& command, const Words& more = {}) {
  Words words = {"sim", "--bot", command, "--hand", "mash", "--level", "15", "--pieces", "12"};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

TEST_CASE(
    "a bot is started once for each game at a time, and plays the same games on any threads") {
  const TestBot bot;
  const Words games = {"--hand", "human", "--games", "3", "--threads"};
  const auto on_threads = [&](const char* threads) {
    Words words = bot_games(bot.command(), games);
    words.emplace_back(threads);
    return json_from(words);
  };
  const auto alone = on_threads("1");
  CHECK(bot.starts() == 1);
  CHECK(alone.at("settings").at("bot") == bot.command());
  CHECK(alone.at("settings").at("skill") == "master");
  CHECK(alone.at("games") == on_threads("2").at("games"));
  CHECK(bot.starts() <= 3);
  CHECK(bot.has_ended());
}

TEST_CASE(
    "a bot's fault names the piece and the cause, and the game so far is printed and recorded") {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"sys.exit(3)", "exited with status 3"},
      {"print('hello', flush=True); time.sleep(60)", "not 'hello'"},
      {"print('{\"values\": []}', flush=True); os.fork(); time.sleep(60)", "not 0"},
      {"any(print(end='x' * 4096) for _ in iter(int, 1))", "longer than 1 MiB"},
  };
  for (const auto& fault : faults) {
    CAPTURE(fault.first);
    const TestBot bot(4, fault.first);
    const ScratchFolder folder;
    const Ending ending =
        run_program(bot_games(bot.command(), {"--json", "--record", folder.path()}));
    CHECK(ending.status == 2);
    CHECK(contains(ending.err, "seed 0: the bot failed on piece 5 ("));
    CHECK(contains(ending.err, fault.second));
    CHECK(nlohmann::json::parse(ending.out).at("games").at(0).at("pieces") == 4);
    CHECK(json_from({"verify", folder / "0.movie"}).at("pieces") == 4);
    CHECK(bot.has_ended());
  }
}

TEST_CASE("a bot that never answers is ended after ten seconds" * doctest::test_suite("slow")) {
  const TestBot bot(0, "time.sleep(60)");
  CHECK(contains(run_program(bot_games(bot.command())).err, "no line within 10 seconds"));
  CHECK(bot.has_ended());
}

TEST_CASE("a busy bot ends with the program, even if that is killed") {
  for (const int signal : {SIGINT, SIGKILL}) {
    const TestBot bot(0, "os.fork(); time.sleep(60)");
    Program program(bot_games(bot.command()));
    REQUIRE(bot.has_started());
    program.send(signal);
    CHECK(program.wait().status == (signal == SIGINT ? 130 : -SIGKILL));
    CHECK(bot.has_ended());
  }
}

TEST_CASE("a side of compare may be a bot, or have weights of its own") {
  const std::string example = "python3 " + source_path("docs/example/bot.py").string() + " a,b";
  const auto result = json_from(
      {"compare", "weights=tetris", "mash,bot=" + example, "--games", "2", "--pieces", "10"});
  CHECK(result.at("a").at("agent") == "classic");
  CHECK(result.at("b").at("bot") == example);
  CHECK(result.at("differences").at("pieces").at("b") == 10);
}

TEST_CASE("the tetris preset reaches 999,999 by tetrises, and the example bot clears 300 lines" *
          doctest::test_suite("slow")) {
  const auto preset = json_from({"sim", "--weights", "tetris", "--hand", "mash", "--stop-at-max"})
                          .at("games")
                          .at(0);
  CHECK(preset.at("score") == 999'999);
  CHECK(4 * preset.at("tetrises").get<int>() > preset.at("lines").get<int>() / 2);
  const std::string example = "python3 " + source_path("docs/example/bot.py").string();
  CHECK(json_from({"sim", "--bot", example, "--hand", "mash", "--pieces", "800"})
            .at("games")
            .at(0)
            .at("lines") >= 300);
}

TEST_CASE("weights for classic need no --agent") {
  const auto result = json_from(
      {"sim", "--weights", source_path("tests/samples/v3-classic.weights"), "--pieces", "1"});
  CHECK(result.at("settings").at("agent") == "classic");
}

TEST_CASE("a bot that could not play is refused") {
  CHECK(contains(refusal_of({"sim", "--agent", "bot"}), "needs --bot"));
  CHECK(contains(refusal_of({"sim", "--bot", "true", "--agent", "score"}), "another agent"));
  CHECK(contains(refusal_of({"sim", "--bot", "true", "--rules", "guideline"}), "not 'bot'"));
  CHECK(contains(refusal_of({"--versus", "bot,classic"}), "needs --bot"));
}

TEST_CASE("classic is tuned for a hand and a goal, from a preset" * doctest::test_suite("slow")) {
  const ScratchFolder folder;
  const std::string out = folder / "mine.weights";
  const Ending ending =
      run_program({"tune", "--agent", "classic", "--hand", "mash", "--goal", "tetrises",
                   "--weights", "safe", "--minutes", "0.001", "--out", out});
  CHECK(ending.status == 0);
  CHECK(json_from({"sim", "--agent", "classic", "--weights", out, "--pieces", "5"})
            .at("games")
            .size() == 1);
  CHECK(contains(refusal_of({"tune", "--goal", "survive"}), "for --agent classic"));
}

}  // namespace
}  // namespace yokotame::test::bots
