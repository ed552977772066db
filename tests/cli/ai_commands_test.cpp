#include <doctest/doctest.h>

#include "cli/program.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("study gives the same mean on any number of threads") {
  const auto on = [](const std::string& threads) {
    return json_from(
        {"study", "--policy", "bcts", "--height", "6", "--games", "20", "--threads", threads});
  };
  const nlohmann::json one = on("1");
  const nlohmann::json two = on("2");
  CHECK(one.at("mean_lines") > 5);
  CHECK(two.at("mean_lines") == one.at("mean_lines"));
  CHECK(two.at("pieces") == one.at("pieces"));
  CHECK(contains(refusal_of({"study", "--policy", "dt30"}), "dellacherie, bcts, dt10, dt20"));
}

TEST_CASE("tune writes weights that sim can load") {
  const ScratchFolder folder;
  const std::string out = folder / "new" / "mine.weights";
  CHECK(run_program({"tune", "--agent", "survive", "--minutes", "0.001", "--out", out}).status ==
        0);
  CHECK(json_from({"sim", "--agent", "survive", "--weights", out, "--pieces", "3"})
            .at("games")
            .at(0)
            .at("pieces") == 3);
  CHECK(contains(refusal_of({"sim", "--weights", out}), "for the agent 'survive', not score"));
  CHECK(contains(refusal_of({"tune", "--minutes", "0"}), "above 0"));
}

TEST_CASE("route and bench list what they allow") {
  CHECK(contains(refusal_of({"route", "--hand", "naive"}), "tas, mash, human"));
  CHECK(contains(refusal_of({"bench", "--isa", "mmx"}), "baseline"));
}

}  // namespace
}  // namespace yokotame::test
