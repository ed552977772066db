#include <doctest/doctest.h>

#include "ai/built_in_weights.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("packed weights give back their text, and plain ones stay as they are") {
  const std::string text = "push: -20\nclear: 0 2047 -2048 2048\n";
  CHECK(built_in::unpacked("push: ~\nclear: ~ ~ ~ 2048\n|W0no00oo") == text);
  CHECK(built_in::unpacked(text) == text);
}

}  // namespace
}  // namespace yokotame::test
