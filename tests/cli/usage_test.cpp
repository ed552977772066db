#include <doctest/doctest.h>

#include "cli/program.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("the help lists every command, and each has its own") {
  const Ending overview = run_program({"--help"});
  CHECK(overview.status == 0);
  CHECK(contains(overview.out, "--level N"));
  for (const char* command : {"play", "sim", "compare", "verify", "reach"}) {
    CHECK(contains(overview.out, std::string("\n  ") + command + ' '));
    const Ending help = run_program({"help", command});
    CHECK(help.status == 0);
    CHECK(contains(help.out, std::string("Usage: yokotame ") + command));
  }
}

TEST_CASE("the version is printed") {
  const Ending ending = run_program({"--version"});
  CHECK(ending.status == 0);
  CHECK(ending.out.starts_with("yokotame 0."));
}

TEST_CASE("bad arguments get a message that lists what is allowed") {
  const std::vector<std::pair<Words, std::string>> cases = {
      {{"simm"}, "'simm' is neither a command nor a file; the commands are play, sim"},
      {{"--level", "3", "sim"}, "the command comes first"},
      {{"--level", "100"}, "--level must be a whole number from 0 to 99, not '100'"},
      {{"sim", "--seed", "-1"}, "from 0 to 262143"},
      {{"sim", "--games", "0"}, "--games must be a whole number from 1 to"},
      {{"sim", "--pieces", "1e3"}, "--pieces must be"},
      {{"sim", "--agent", "best"}, "one of classic, survive, score"},
      {{"sim", "--hand", "foot"}, "one of tas, mash, human, naive"},
      {{"sim", "--difficulty", ""}, "one of easy, normal, hard, hardest"},
      {{"sim", "--fast"}, "unknown flag '--fast'; the flags are --help --rules"},
      {{"sim", "--level"}, "--level needs a value"},
      {{"sim", "7"}, "'7' is one argument too many"},
      {{"sim", "--json", "--csv"}, "not both"},
      {{"sim", "--start", "/no/such file"}, "/no/such file: cannot read"},
      {{"sim", "--record", "/dev/null/x"}, "cannot make the folder"},
      {{"verify"}, "MOVIE is required"},
      {{"verify", "m", "--hand", "naive"}, "one of tas, mash, human, not 'naive'"},
      {{"reach", "p", "--hand", "naive"}, "one of tas, mash, human, not 'naive'"},
      {{"compare", "mash", "foot"}, "a setting must be FLAG=VALUE or one of classic"},
      {{"compare", "mash", "jitter=99"}, "--jitter must be"},
      {{"compare", "mash", "seed=1"}, "unknown flag"},
  };
  for (const auto& bad : cases) {
    const std::string message = refusal_of(bad.first);
    CAPTURE(message);
    CHECK(contains(message, bad.second));
  }
}

}  // namespace
}  // namespace yokotame::test
