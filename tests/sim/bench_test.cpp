#include "sim/bench.hpp"

#include <doctest/doctest.h>

namespace yokotame::test {
namespace {

TEST_SUITE("slow") {
  // Change one only along with a change that is meant to alter how the AI plays.
  TEST_CASE("the AI plays as it did: the bench's signatures hold") {
    CHECK(bench::signature(1) == 0xe76ea16abbbd963d);
    CHECK(bench::signature(2) == 0x2b1260a915e53c09);
  }
}

}  // namespace
}  // namespace yokotame::test
