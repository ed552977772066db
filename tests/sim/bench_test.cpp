#include "sim/bench.hpp"

#include <doctest/doctest.h>

#include "support/files.hpp"

namespace yokotame::test {
namespace {

TEST_SUITE("slow") {
  TEST_CASE("with the released weights and rules, the AI plays the released games") {
    CHECK(bench::signature(1, source_path("tests/samples/v1-score.weights")) == 0xe76ea16abbbd963d);
  }

  // Change it only along with a change that is meant to alter how the AI plays.
  TEST_CASE("the AI plays as it did: the bench's signature holds") {
    CHECK(bench::signature(2) == 0xb594a1b5818ab82d);
  }
}

}  // namespace
}  // namespace yokotame::test
