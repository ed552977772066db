#include <doctest/doctest.h>

#include "cli/program.hpp"

namespace yokotame::test {
namespace {

nlohmann::json settings_with(const Words& flags) {
  Words words = {"sim", "--agent", "classic", "--pieces", "1"};
  words.insert(words.end(), flags.begin(), flags.end());
  return json_from(words).at("settings");
}

TEST_CASE("the human hand is a master's, and every other is flawless") {
  const auto usual = settings_with({});
  CHECK(usual.at("skill") == "master");
  CHECK(usual.at("reaction") == 15);
  CHECK(usual.at("slips") == 0.5);
  CHECK(settings_with({"--hand", "mash"}).at("skill") == "flawless");
}

TEST_CASE("a dial overrides its skill, before it or after") {
  const auto settings = settings_with({"--jitter", "1", "--skill", "Beginner", "--slips", "2.5%"});
  CHECK(settings.at("skill") == "beginner");
  CHECK(settings.at("taps") == 3);
  CHECK(settings.at("jitter") == 1);
  CHECK(settings.at("slips") == 2.5);
}

TEST_CASE("a skill or a dial that cannot be had is refused, with what can") {
  CHECK(contains(refusal_of({"sim", "--skill", "expert"}), "regular"));
  CHECK(contains(refusal_of({"sim", "--taps", "16"}), "15"));
  CHECK(contains(refusal_of({"sim", "--slips", "nan"}), "percentage"));
  CHECK(contains(refusal_of({"sim", "--wells", "2", "--skill", "master"}), "flawless"));
}

TEST_CASE("verify holds a movie to a tap rate") {
  const ScratchFolder folder;
  const std::string movies = folder / "movies";
  json_from({"sim", "--agent", "classic", "--skill", "flawless", "--taps", "15", "--pieces", "12",
             "--record", movies});
  const std::string movie = movies + "/0.movie";
  CHECK(run_program({"verify", movie, "--hand", "human", "--taps", "15"}).status == 0);
  CHECK(run_program({"verify", movie, "--hand", "human", "--taps", "3"}).status == 1);
}

TEST_CASE("each side of compare can have its own skill") {
  const auto result = json_from({"compare", "beginner", "flawless,taps=8", "--agent", "classic",
                                 "--games", "2", "--pieces", "5"});
  CHECK(result.at("a").at("skill") == "beginner");
  CHECK(result.at("b").at("skill") == "flawless");
  CHECK(result.at("b").at("taps") == 8);
}

}  // namespace
}  // namespace yokotame::test
