#include "sim/bench.hpp"

#include <doctest/doctest.h>

namespace yokotame::test {
namespace {

TEST_SUITE("slow") {
  // Change them only along with a change that is meant to alter how the AI plays.
  TEST_CASE("the AI plays as it did: the bench's signatures hold") {
    CHECK(bench::signature(kFlawless) == 0xb594a1b5818ab82d);
    CHECK(bench::signature(kMaster) == 0xed94ab576c5084d7);
  }
}

}  // namespace
}  // namespace yokotame::test
