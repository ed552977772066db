#include <doctest/doctest.h>

#include "support/files.hpp"
#include "targets.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("each parser withstands its corpus, whole and cut short") {
  for (const FuzzTarget& target : fuzz_targets()) {
    int accepted = 0;
    const std::filesystem::path corpus = source_path("tests/fuzz/corpus") / target.name;
    for (const auto& file : std::filesystem::directory_iterator(corpus)) {
      CAPTURE(file.path().string());
      const std::string bytes = contents_of(file.path());
      CHECK_NOTHROW(accepted += target.accepts(bytes) ? 1 : 0);
      for (std::size_t size = 0; size < bytes.size(); size += 1 + bytes.size() / 200) {
        CHECK_NOTHROW(target.accepts(bytes.substr(0, size)));
      }
    }
    CHECK_MESSAGE(accepted > 0, "the fuzzer needs a good file to start from in ", corpus.string());
  }
}

}  // namespace
}  // namespace yokotame::test
