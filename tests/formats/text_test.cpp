#include "formats/text.hpp"

#include <doctest/doctest.h>
#include <sys/resource.h>

#include <csignal>

#include "support/files.hpp"

namespace yokotame::test {
namespace {

using namespace std::string_literals;

std::vector<std::string> lines_in(std::string_view bytes) {
  LineReader reader(bytes, "f");
  std::vector<std::string> lines;
  while (const auto line = reader.next()) lines.emplace_back(*line);
  return lines;
}

std::ptrdiff_t files_in(const ScratchFolder& folder) {
  return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

TEST_CASE("lines lose their comments and outer white space") {
  CHECK(lines_in(" a b \t# c\r\n\n#\r\u3000d\u00A0\n\x1A") == std::vector{"a b"s, "d"s});
}

TEST_CASE("UTF-16 becomes UTF-8") {
  // a, e acute, the kanji for "side", and an emoji that takes a surrogate pair.
  CHECK(lines_in("\xFF\xFE\x61\0\xE9\0\x2A\x6A\x3C\xD8\xAE\xDF"s) ==
        std::vector{"a\u00E9\u6A2A\U0001F3AE"s});
  CHECK(lines_in("\xFE\xFF\0\x61\xD8\x3C\xDF\xAE"s) == std::vector{"a\U0001F3AE"s});
}

TEST_CASE("a message counts blank lines and every kind of line ending") {
  LineReader reader("a\r\n\r\n# c\rb\n\n", "name.txt");
  while (reader.next()) {
  }
  CHECK(file_error_of([&] { reader.fail("why"); }) == "name.txt:4: why");
}

TEST_CASE("a file that is not text says so") {
  CHECK(contains(file_error_of([] { lines_in("ab\ncd\n\0\0"s); }), "f:3: this line is not UTF-8"));
  CHECK(
      contains(file_error_of([] { lines_in("\xFF\xFE\x61\0\n\0\x62"s); }), "f:2: the file is cut"));
  CHECK(contains(file_error_of([] { lines_in("\xFF\xFE\0\0\x61\0\0\0"s); }),
                 "save the file as UTF-8"));
  CHECK(
      contains(file_error_of([] { lines_in("a\0b\0"s); }), "f:1: this line is not UTF-8, so save"));
  CHECK(
      contains(file_error_of([] { lines_in("\xFE\xFF\xD8\x3C\0\x61"s); }), "f:1: the file is cut"));
}

TEST_CASE("numbers are whole, decimal and in range") {
  CHECK(whole_number("010", 0, 99) == 10);
  CHECK(whole_number("+5", 0, 99) == 5);
  CHECK(whole_number("-5", -5, 99) == -5);
  for (const char* word :
       {"", "+", "+-0", "100", "-1", "1.0", "1e1", "0x1", "1,0", "5 5", "18446744073709551617"}) {
    CAPTURE(word);
    CHECK_FALSE(whole_number(word, 0, 99));
  }
}

TEST_CASE("quoted text cannot flood or steer a terminal") {
  CHECK(in_quotes("a\x1B[2J{}%s") == "'a\\x1B[2J{}%s'");
  CHECK(in_quotes("■\u200B\x89") == "'■<U+200B>\\x89'");
  CHECK(in_quotes(std::string(100'000, 'x')).size() < 50);
}

TEST_CASE("a file is written and read back under any name") {
  const ScratchFolder folder;
  for (const std::string& name : {"横溜め の 記録.movie"s, "-x"s, std::string(255, 'n')}) {
    CHECK(contents_of(folder.add(name, "a\0b"s)) == "a\0b"s);
  }
  CHECK(files_in(folder) == 3);
}

TEST_CASE("file errors name the file and the cause") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.add("ten", "0123456789");
  CHECK(read_file(file, 10).size() == 10);
  CHECK(contains(file_error_of([&] { read_file(file, 9); }), "ten: the file is larger than"));
  CHECK(contains(file_error_of([] { read_file("/dev/zero", 1 << 20); }), "limit of 1 MiB"));
  CHECK(contains(file_error_of([&] { read_file(folder / "no", 9); }), "no: cannot read: No such"));
  CHECK(contains(file_error_of([&] { read_file(folder.path(), 9); }), "Is a directory"));
  CHECK(contains(file_error_of([&] { write_file(folder / "no/x", ""); }), "x: cannot write"));
  CHECK(contains(file_error_of([&] { write_file(folder.path(), ""); }), "Is a directory"));
  CHECK(contains(file_error_of([&] { make_folder(file); }), "ten: cannot make the folder"));
}

TEST_CASE("a save that runs out of room keeps the old file and leaves nothing behind") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.add("scores", "old");
  rlimit before{};
  REQUIRE(getrlimit(RLIMIT_FSIZE, &before) == 0);
  const rlimit tight{100, before.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const std::string message = file_error_of([&] { write_file(file, std::string(1000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &before);

  CHECK(contains(message, "scores: cannot write"));
  CHECK(contents_of(file) == "old");
  CHECK(files_in(folder) == 1);
}

TEST_CASE("a save keeps a link and the file's permissions") {
  namespace fs = std::filesystem;
  const ScratchFolder folder;
  const fs::path file = folder.add("real", "old");
  const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(file, owner_only);
  fs::create_symlink(file, folder / "link");
  write_file(folder / "link", "new");
  CHECK(fs::is_symlink(folder / "link"));
  CHECK(contents_of(file) == "new");
  CHECK(fs::status(file).permissions() == owner_only);
}

}  // namespace
}  // namespace yokotame::test
