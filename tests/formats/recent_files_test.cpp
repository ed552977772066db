#include "formats/recent_files.hpp"

#include <doctest/doctest.h>

#include "support/files.hpp"

namespace yokotame::test {
namespace {

TEST_CASE("the sample of version 1 recent files opens") {
  const std::string sample = contents_of(source_path("tests/samples/v1.recent"));
  const RecentFiles files = parse_recent_files(sample, "sample");
  CHECK(files == RecentFiles{"/home/player/横 溜め.movie", "/home/player/first try.movie"});
  CHECK(format_recent_files(files) == sample);
}

TEST_CASE("the latest ten files are kept, each once, whatever their names") {
  RecentFiles files;
  for (int number = 0; number < 12; ++number) add_recent_file(files, std::to_string(number));
  add_recent_file(files, "5");
  add_recent_file(files, "C:\\new\\１５ #2.movie");
  CHECK(files ==
        RecentFiles{"C:\\new\\１５ #2.movie", "5", "11", "10", "9", "8", "7", "6", "4", "3"});
  CHECK(parse_recent_files(format_recent_files(files), "again") == files);
}

}  // namespace
}  // namespace yokotame::test
