// Every command takes the same files, and answers for what they really hold.

#include <doctest/doctest.h>

#include "cli/program.hpp"
#include "formats/document.hpp"

namespace yokotame::test::inputs {
namespace {

std::string fault(const std::string& name) {
  return source_path("tests/cases/faults/" + name);
}

nlohmann::json json_despite_notices(Words words) {
  words.emplace_back("--json");
  const Ending ending = run_program(words);
  REQUIRE(ending.status == 0);
  return nlohmann::json::parse(ending.out);
}

std::string picture_of(Words words) {
  const ScratchFolder folder;
  words.insert(words.begin(), {"render", "--out", folder / "a.png"});
  REQUIRE(run_program(words).status == 0);
  return contents_of(folder / "a.png");
}

TEST_CASE("verify, review, replan and render take a saved state") {
  const ScratchFolder folder;
  const Movie movie = {{.level = 15}, {{60, {Lever::left}}, {140, {}}}};
  const std::string file = folder.add("a.movie", format_movie(movie));
  const std::string state =
      folder.add("a.state", format_save_state({50, {{.movie = movie, .players = {{}}}}}));
  CHECK(json_despite_notices({"verify", state}) == json_from({"verify", file}));
  CHECK(contains(run_program({"verify", state}).err, "saved on frame 50"));
  CHECK(json_despite_notices({"review", state}) == json_from({"review", file}));
  CHECK(run_program({"replan", state, "--out", folder / "b.movie"}).status == 0);
  CHECK(load_movie(folder / "b.movie") == movie);
  CHECK(picture_of({state}) == picture_of({file, "--frame", "50"}));
}

TEST_CASE("render draws only the wells that a match had") {
  const ScratchFolder folder;
  const WorkingFolder there(folder.path());
  const Words sim = {"sim", "--level", "15", "--pieces", "4", "--effort", "100", "--record", "."};
  for (const Words& more :
       {Words{"--games", "4"}, Words{"--wells", "4"}, Words{"--wells", "2", "--seed", "1"}}) {
    Words words = sim;
    words.insert(words.end(), more.begin(), more.end());
    REQUIRE(run_program(words).status == 0);
  }
  const auto refusal = [](const std::string& movie, const std::string& wells) {
    return refusal_of({"render", movie, "--wells", wells, "--out", "a.png"});
  };
  CHECK(picture_of({"0-3.movie", "--wells", "4"}) == picture_of({"0-0.movie", "--wells", "4"}));
  CHECK(contains(refusal("0-3.movie", "2"), "--wells must be a whole number from 4"));
  CHECK(contains(refusal("0.movie", "4"), "not one of a match's 4 wells"));
  CHECK(contains(refusal("1-1.movie", "3"), "for seed 6"));

  // A saved match has the match's seed, from which those of its wells follow.
  Movie match = load_movie("1-0.movie");
  match.setup.seed = 1;
  folder.add("m.state", format_save_state({match.frames(), {{match, 2, {{}}}}}));
  CHECK(picture_of({"m.state"}) == picture_of({"1-1.movie", "--wells", "2"}));
  CHECK(json_despite_notices({"verify", "m.state"}) == json_from({"verify", "1-0.movie"}));
}

TEST_CASE("a game that no seed changes is played once, and has no intervals") {
  const auto run = [](Words words) {
    words.insert(words.end(), {"--start", fault("fixed-queue.position"), "--games", "6", "--pieces",
                               "12", "--effort", "100", "--agent", "classic", "--hand", "tas"});
    return json_despite_notices(words);
  };
  const auto sim = run({"sim"});
  CHECK(sim["games"].size() == 1);
  CHECK(sim["summary"]["topped_out"]["share_interval"].is_null());
  const auto compared = run({"compare", "classic", "survive"});
  CHECK(compared["pairs"] == 1);
  for (const auto& difference : compared["differences"]) {
    CHECK((difference.is_null() || difference["interval"].is_null()));
  }
  CHECK(run({"compare", "classic", "classic,jitter=3"})["pairs"] == 6);
}

TEST_CASE("reach says which position of a movie it answers for") {
  CHECK(contains(run_program({"reach", source_path("tests/samples/v2.movie")}).out,
                 "at the start of the movie."));
  CHECK(json_from({"reach", fault("commas.position")})["piece"] == "I");
}

TEST_CASE("a remark about a file is printed once, and verify gives the next piece") {
  const Ending named = run_program({"verify", fault("shift-jis-author.movie")});
  CHECK(named.status == 0);
  CHECK(contains(named.err, ".movie:3: this line is not UTF-8"));
  // These flags are refused after the fumen is read, so no window opens.
  const std::string err = run_program({fault("quiz-with-hold.fumen"), "--pace", "3"}).err;
  CHECK(contains(err, "left out"));
  CHECK(err.find("left out") == err.rfind("left out"));
  CHECK(json_from({"verify", fault("commas.position")})["next"] == "I");
}

}  // namespace
}  // namespace yokotame::test::inputs
