#include <doctest/doctest.h>

#include "cli/program.hpp"

namespace yokotame::test::replans {
namespace {

/// Under revision 1, the lever repeats four times before it is let go; under revision 2, three.
constexpr std::string_view kOldMovie =
    "yokotame-movie 1\nlevel: 15\nqueue: O\n# Kept\ninputs:\n12 -\n23 L\n150 -\n";

}  // namespace

TEST_CASE("replan brings a movie up to date, or gives it to another hand") {
  const ScratchFolder folder;
  const std::string old = folder.add("old.movie", kOldMovie);
  const std::string out = folder / "new.movie";
  const auto rows = json_from({"verify", old})["rows"];
  const auto report = json_from({"replan", old, "--revision", "2", "--out", out});
  CHECK(report["hand"] == "tas");
  CHECK(report["changed_frames"] == 1);
  CHECK(report["score_before"] == json_from({"verify", old})["score"]);
  CHECK(json_from({"verify", out})["rows"] == rows);
  CHECK(contains(contents_of(out), "revision: 2"));
  CHECK(contains(contents_of(out), "# Kept"));

  CHECK(run_program({"replan", out, "--hand", "mash", "--out", out}).status == 0);
  CHECK(json_from({"verify", out, "--hand", "mash"})["rows"] == rows);
}

TEST_CASE("replan names the first piece that the hand cannot place, and writes nothing") {
  const ScratchFolder folder;
  std::string text = "yokotame-movie 1\nlevel: 15\nqueue: O\n";
  for (int row = 0; row < 15; ++row) text += "row: GG........\n";
  const std::string old = folder.add("tower.movie", text + "inputs:\n90 L\n");
  const std::filesystem::path out = folder.add("new.movie", "old");
  const Ending ending = run_program({"replan", old, "--hand", "mash", "--out", out});
  CHECK(ending.status == 1);
  CHECK(contains(ending.err, "the mash hand cannot place piece 1 (O)"));
  CHECK(contents_of(out) == "old");
}

TEST_CASE("replan says what it needs") {
  const ScratchFolder folder;
  const std::string old = folder.add("old.movie", kOldMovie);
  const std::string guideline = source_path("tests/samples/v1-guideline.movie");
  CHECK(contains(refusal_of({"replan", old}), "--out is needed"));
  CHECK(contains(refusal_of({"replan", old, "--out", folder.path()}), "is a folder"));
  CHECK(contains(refusal_of({"replan", old, "--out", old, "--hand", "naive"}), "naive"));
  CHECK(contains(refusal_of({"replan", guideline, "--out", old}), "Sega rules"));
}

}  // namespace yokotame::test::replans
