// No command loses a file or its results, whatever happens to a write.

#include <doctest/doctest.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "cli/program.hpp"

namespace yokotame::test {
namespace {

const Words kShortSim = {"sim", "--agent", "classic", "--level", "15", "--pieces", "5"};

Words followed_by(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// Runs a command that is to replace `name` in `folder`, with no room for that. Requires an error
/// that names the file, the old file whole and nothing left behind.
Ending fails_to_replace(const ScratchFolder& folder, const std::string& name, const Words& words) {
  const std::string file = folder.add(name, "an old file, longer than there is room for");
  const auto before = list_folder(folder.path());
  Ending ending = run_on_full_disk(words);
  CAPTURE(ending.err);
  CHECK(ending.status == 2);
  CHECK(contains(ending.err, file));
  CHECK(contents_of(file) == "an old file, longer than there is room for");
  CHECK(list_folder(folder.path()) == before);
  return ending;
}

/// Waits until a running program has made this file.
void wait_for_file(const std::filesystem::path& path) {
  for (int tries = 0; tries < 12'000 && !file_exists(path); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  REQUIRE(file_exists(path));
}

TEST_CASE("on a full disk, sim keeps the old movies and prints all its results") {
  const ScratchFolder folder;
  const Ending ending = fails_to_replace(
      folder, "0.movie",
      followed_by(kShortSim,
                  {"--games", "3", "--threads", "1", "--json", "--record", folder.path()}));
  CHECK(nlohmann::json::parse(ending.out).at("games").size() == 3);
  CHECK(contains(ending.err, "3 movies could not be written"));
}

TEST_CASE("on a full disk, render keeps the old picture") {
  const ScratchFolder folder;
  fails_to_replace(folder, "a.png",
                   {"render", source_path("tests/samples/v2.movie"), "--out", folder / "a.png"});
}

TEST_CASE("on a full disk, route keeps the old files and prints its route" *
          doctest::test_suite("slow")) {
  const ScratchFolder folder;
  const std::string fumen = folder.add("a.fumen", "old");
  const Ending ending =
      fails_to_replace(folder, "a.movie",
                       {"route", "--level", "15", "--hand", "mash", "--width", "16", "--json",
                        "--out", folder / "a.movie", "--fumen", fumen});
  CHECK(nlohmann::json::parse(ending.out).at("score") == 999'999);
  CHECK(contents_of(fumen) == "old");
}

TEST_CASE("on a full disk, render keeps the old GIF or video") {
  for (const std::string name : {"a.gif", "a.mp4", "a.mkv"}) {
    CAPTURE(name);
    const ScratchFolder folder;
    const std::string out = folder.add(name, "old");
    // There is room for a video's first bytes, so ffmpeg only fails at the end, and exits with 0.
    const Ending ending = run_on_full_disk(
        {"render", source_path("tests/samples/v2.movie"), "--to", "1", "--out", out}, 12'000);
    CHECK(ending.status == 2);
    CHECK(contains(ending.err, out + ": cannot write"));
    CHECK(contents_of(out) == "old");
    CHECK(list_folder(folder.path()).size() == 1);
  }
}

TEST_CASE("on a full disk, replan keeps the old movie") {
  const ScratchFolder folder;
  fails_to_replace(folder, "a.movie",
                   {"replan", source_path("tests/samples/v2.movie"), "--out", folder / "a.movie"});
}

TEST_CASE("on a full disk, tune keeps the old weights and says so") {
  const ScratchFolder folder;
  const std::string weights = contents_of(source_path("assets/weights/survive.weights"));
  const std::string out = folder.add("w", weights);
  const Ending ending =
      run_on_full_disk({"tune", "--agent", "survive", "--minutes", "0.001", "--out", out});
  CHECK(ending.status == 2);
  CHECK(contains(ending.err, out + ".checkpoint: cannot write"));
  CHECK(contents_of(out) == weights);
  CHECK(list_folder(folder.path()).size() == 1);
}

TEST_CASE("a failed write to standard output is an error") {
  const std::string movie = source_path("tests/samples/v2.movie");
  for (const Words& words : {kShortSim,
                             followed_by(kShortSim, {"--json"}),
                             {"compare", "mash", "tas", "--games", "1", "--pieces", "1"},
                             {"verify", movie},
                             {"reach", source_path("tests/samples/v1.position")},
                             {"study", "--height", "4", "--games", "1"},
                             {"perft", "I"},
                             {"tbp"},
                             {"--version"},
                             {"sim", "--help"}}) {
    CAPTURE(words.front());
    const Ending ending = Program(words, Surroundings{.out = "/dev/full"}).wait();
    CHECK(ending.status == 2);
    CHECK(contains(ending.err, "No space left"));
  }
}

TEST_CASE("a destination that cannot be written is refused before the work") {
  const ScratchFolder folder;
  make_folder(folder / "3.movie");
  CHECK(
      contains(refusal_of({"sim", "--games", "4", "--record", folder.path()}), "3.movie: cannot"));
  CHECK(contains(refusal_of({"route", "--out", folder.path()}), "is a folder"));
  CHECK(contains(refusal_of({"route", "--out", folder / "a", "--fumen", folder / "./a"}),
                 "the same file"));
  CHECK(contains(refusal_of({"tune", "--out", folder.path()}), "is a folder"));
  CHECK(contains(run_program({"tune", "--out", folder.add("notes", "mine")}).err, "notes:1: "));
  CHECK(contains(refusal_of({"sim", "--rules", "guideline", "--pace", "60", "--pieces", "100000",
                             "--record", folder.path()}),
                 "from 1 to 72000"));
  CHECK(list_folder(folder.path()).size() == 2);
}

TEST_CASE("no command replaces its own input, unless --out names it") {
  const ScratchFolder folder;
  const WorkingFolder there(folder.path());
  const std::string movie = "yokotame-movie 2\nseed: 1\ninputs:\n40 L\n";
  folder.add("1.movie", movie);
  std::filesystem::create_symlink("1.movie", "link");
  for (const std::string input : {"1.movie", "./1.movie", "link"}) {
    CHECK(contains(refusal_of(followed_by(kShortSim, {"--start", input, "--seed", "0", "--games",
                                                      "2", "--record", "."})),
                   "1.movie is the file of --start"));
  }
  CHECK(contents_of("1.movie") == movie);
  CHECK(!file_exists("0.movie"));

  const std::string weights = contents_of(source_path("assets/weights/survive.weights"));
  folder.add("survive.weights", weights);
  folder.add("w.checkpoint", weights);
  CHECK(contains(refusal_of({"tune", "--agent", "survive", "--weights", "survive.weights"}),
                 "--out"));
  CHECK(contains(
      refusal_of({"tune", "--agent", "survive", "--weights", "w.checkpoint", "--out", "w"}),
      "would be replaced"));
  CHECK(run_program({"replan", "1.movie", "--out", "1.movie"}).status == 0);
}

TEST_CASE("tune, stopped early, leaves good weights as they were") {
  const ScratchFolder folder;
  const std::string weights = contents_of(source_path("assets/weights/survive.weights"));
  const std::string out = folder.add("w", weights);
  Program program({"tune", "--agent", "survive", "--minutes", "0.2", "--out", out});
  wait_for_file(out + ".checkpoint");
  program.send(SIGINT);
  const Ending ending = program.wait();
  CHECK(contains(ending.out, "is unchanged: no weights were shown to be better"));
  CHECK(contents_of(out) == weights);
}

}  // namespace
}  // namespace yokotame::test
