#include <doctest/doctest.h>
#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#include "cli/program.hpp"
#include "formats/fumen.hpp"

namespace yokotame::test {
namespace {

/// Short games at top speed, with `more` flags, which win over these.
Words quick_games(const std::string& command, const Words& more) {
  Words words = {command, "--agent", "classic", "--level", "15", "--pieces", "12"};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

TEST_CASE("sim's movies verify to its results, on any number of threads") {
  const ScratchFolder folder;
  const std::string movies = folder / "記録 1";
  const auto result = json_from(quick_games(
      "sim", {"--seed", "262143", "--games", "2", "--threads", "2", "--record", movies}));
  REQUIRE(result.at("games").size() == 2);
  for (const auto& game : result.at("games")) {
    const auto state =
        json_from({"verify", movies + '/' + game.at("seed").dump() + ".movie", "--hand", "human"});
    for (const char* key : {"frames", "pieces", "score", "lines", "level"}) {
      CHECK(state.at(key) == game.at(key));
    }
    CHECK(game.at("topped_out") == false);
    CHECK(game.at("lines_at_max").is_null());
  }
  CHECK(json_from(quick_games("sim", {"--threads", "1"})).at("games").at(0) == result["games"][1]);

  const auto& summary = result.at("summary");
  CHECK(summary.at("topped_out").at("games") == 0);
  CHECK(summary.at("pieces").at("median") == 12);
  CHECK(summary.at("lines_at_max").at("median").is_null());
  CHECK(summary.at("top_speed").at("pieces") == 24);
  CHECK(summary.at("top_speed").at("pushes_per_piece").get<double>() > 0);
}

TEST_CASE("sim plays score with the human hand by default") {
  const auto settings = json_from({"sim", "--pieces", "1", "--level", "15"}).at("settings");
  CHECK(settings.at("agent") == "score");
  CHECK(settings.at("hand") == "human");
}

TEST_CASE("flags override a position's settings, even with their defaults") {
  const ScratchFolder folder;
  const std::string position = source_path("tests/samples/v1.position");
  json_from({"sim", "--agent", "classic", "--pieces", "1", "--start", position, "--seed", "0",
             "--difficulty", "HARD", "--record", folder.path()});
  Setup expected = load_movie(position).setup;
  expected.seed = 0;
  expected.difficulty = Difficulty::hard;
  CHECK(load_movie(folder / "0.movie").setup == expected);
}

TEST_CASE("--start takes a fumen, bare or in a URL") {
  Setup position = load_movie(source_path("tests/samples/v1.position")).setup;
  position.level = 12;
  const std::string fumen = format_fumen(position);
  for (const std::string& start : {fumen, "https://fumen.example/?" + fumen}) {
    const ScratchFolder folder;
    json_from(quick_games("sim", {"--pieces", "1", "--start", start, "--record", folder.path()}));
    const Setup played = load_movie(folder / "0.movie").setup;
    CHECK(played.stack == position.stack);
    CHECK(played.queue.at(1) == Piece::I);
    CHECK(played.level == 15);
  }
}

TEST_CASE("--start and reach take whatever the window opens") {
  const auto fault = [](const char* name) { return source_path("tests/cases/faults") / name; };
  for (const std::string& start : Words{
           fault("fumen-title-utf16.txt"), fault("solve-lv15.fumen"), fault("code-fence.position"),
           contents_of(fault("solve-lv15.fumen")), contents_of(fault("title-line.position")),
           source_path("tests/samples/v1.state"), source_path("tests/samples/v2.movie")}) {
    CAPTURE(start);
    CHECK(run_program(quick_games("sim", {"--pieces", "1", "--start", start})).status == 0);
    CHECK(contains(run_program({"reach", start, "--level", "15"}).out, "placements of"));
  }
  CHECK(contains(refusal_of({"sim", "--rules", "sega", "--start",
                             source_path("tests/samples/v2-guideline.position")}),
                 "a hold or more than 20 rows"));
}

TEST_CASE("the revision is 2, or a start file's, unless the flag says otherwise") {
  const auto revision_of = [](Words flags) {
    flags.insert(flags.end(), {"--pieces", "1"});
    return json_from(quick_games("sim", flags)).at("settings").at("revision");
  };
  const std::string position = source_path("tests/samples/v1.position");
  CHECK(revision_of({}) == 2);
  CHECK(revision_of({"－－ｒｅｖｉｓｉｏｎ", "１"}) == 1);
  CHECK(revision_of({"--start", position}) == 1);
  CHECK(revision_of({"--start", position, "—revision", "2"}) == 2);
}

TEST_CASE("a game that is over on frame 0 is still a game") {
  const ScratchFolder folder;
  const std::string start = source_path("tests/cases/faults/blocked-spawn.position");
  const auto result = json_from(
      {"sim", "--rules", "guideline", "--games", "3", "--start", start, "--record", folder.path()});
  CHECK(result.at("games").size() == 3);
  CHECK(result.at("summary").at("topped_out").at("games") == 3);
  CHECK(json_from({"verify", folder / "2.movie"}).at("phase") == "over");
  CHECK(json_from(
            {"compare", "flat", "score", "--rules", "guideline", "--games", "3", "--start", start})
            .at("pairs") == 3);
}

TEST_CASE("sim prints tables by default, and CSV") {
  const Ending tables = run_program(quick_games("sim", {"--games", "2", "--hand", "mash"}));
  CHECK(tables.status == 0);
  for (const char* part : {"classic agent, mash hand", "Median", "Topped out", "0 of 2",
                           "Moved by auto-repeat", "after landing", "pushes", "a second"}) {
    CHECK(contains(tables.out, part));
  }
  const Ending csv = run_program(quick_games("sim", {"--seed", "7", "--hand", "mash", "--csv"}));
  CHECK(csv.out.starts_with(
      "seed,frames,pieces,score,lines,level,topped_out,tetrises,all_clears,lines_at_max,"
      "interrupted,misplaced\n7,"));
  CHECK(csv.out.ends_with(",,false,0\n"));
}

TEST_CASE("on a terminal sim draws a bar, and Ctrl-C prints the results so far") {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  REQUIRE((terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0));
  Program program(quick_games("sim", {"--games", "20000", "--hand", "mash", "--json"}),
                  ptsname(terminal));
  std::string shown;
  for (char c = 0; !contains(shown, " left") && shown.size() < 9999 && read(terminal, &c, 1) == 1;)
    shown += c;
  program.send(SIGINT);
  const Ending ending = program.wait();
  close(terminal);

  CHECK(contains(shown, "of 20,000 games"));
  CHECK(ending.status == 130);
  const auto result = nlohmann::json::parse(ending.out);
  CHECK(result.at("summary").at("interrupted") == true);
  CHECK(result.at("games").at(0).at("pieces").get<int>() > 0);
}

TEST_CASE("compare gives the paired difference of what sim gives") {
  const auto mean_score = [](const Words& flags) {
    return json_from(quick_games("sim", flags)).at("summary").at("score").at("mean").get<double>();
  };
  const double a = mean_score({"--games", "3", "--hand", "mash"});
  const double b = mean_score({"--games", "3", "--hand", "tas", "--level", "14"});
  const auto result = json_from(quick_games("compare", {"--games", "3", "mash", "tas,level=14"}));
  const auto& score = result.at("differences").at("score");
  CHECK(result.at("b").at("hand") == "tas");
  CHECK(score.at("pairs") == 3);
  CHECK(score.at("difference").get<double>() == doctest::Approx(b - a));
  CHECK(score.at("interval").at(0).get<double>() < b - a);
  CHECK(score.at("interval").at(1).get<double>() > b - a);
}

TEST_CASE("compare finds no difference between a setting and itself") {
  const Ending ending = run_program(quick_games("compare", {"--games", "2", "mash", "hand=mash"}));
  CHECK(ending.status == 0);
  CHECK(contains(ending.out, "0.0 to 0.0"));
  CHECK_FALSE(contains(ending.out, "*\n"));
}

}  // namespace
}  // namespace yokotame::test
