#include "platform/system.hpp"

#include <doctest/doctest.h>
#include <sys/stat.h>

#include <fstream>
#include <future>

#include "platform/files.hpp"
#include "support/files.hpp"

namespace yokotame::test {

TEST_CASE("a file lock is held by one at a time, and leaves no file") {
  const ScratchFolder folder;
  const std::filesystem::path path = folder.path() / "lock";
  {
    const FileLock first(path);
    CHECK(first.held());
    CHECK_FALSE(FileLock(path).held());
    CHECK_FALSE(FileLock(path).held());
  }
  CHECK_FALSE(file_exists(path));
  CHECK(FileLock(path).held());
  CHECK_FALSE(FileLock(folder.path() / "missing" / "lock").held());
}

TEST_CASE("a file has a size and a date") {
  const ScratchFolder folder;
  const Date before = date_now();
  write_file(folder.path() / "five", "12345");
  const std::optional<FileInfo> info = file_info(folder.path() / "five");
  REQUIRE(info);
  CHECK(info->size == 5);
  CHECK(info->modified >= before - 2);
  CHECK(info->modified <= date_now() + 2);
  CHECK_FALSE(file_info(folder.path()));
  CHECK_FALSE(file_info(folder.path() / "missing"));
  CHECK(format_date(598'000'000, "%Y-%m") == "1988-12");
}

TEST_CASE("a place is checked for writing without being changed") {
  const ScratchFolder folder;
  check_writable(folder.path() / "new");
  check_writable("/dev/null");
  CHECK(list_folder(folder.path()).empty());
  CHECK_THROWS_AS(check_writable(folder.path()), FileError);
  CHECK_THROWS_AS(check_writable(folder.path() / "missing" / "new"), FileError);
  std::filesystem::create_symlink("missing/new", folder.path() / "link");
  CHECK_THROWS_AS(check_writable(folder.path() / "link"), FileError);
}

TEST_CASE("a link to a file that is not there yet leads to that file") {
  const ScratchFolder folder;
  const std::filesystem::path link = folder.path() / "link";
  const std::filesystem::path target = folder.path() / "target";
  std::filesystem::create_symlink("target", link);
  CHECK(same_file(link, target));
  CHECK(same_file(folder.path() / "." / "target", target));
  CHECK_FALSE(same_file(link, folder.path() / "other"));
  write_file(link, "kept");
  CHECK(std::filesystem::is_symlink(link));
  CHECK(read_file(target, 4) == "kept");
}

TEST_CASE("a temporary file that is kept takes the mode of the file that it replaces") {
  namespace fs = std::filesystem;
  const ScratchFolder folder;
  const fs::path target = folder.path() / "private";
  const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write;
  write_file(target, "old");
  fs::permissions(target, mode);
  {
    const TemporaryFile temporary(target);
    std::ofstream(temporary.path()) << "new";
    CHECK(read_file(target, 3) == "old");
    temporary.keep();
  }
  CHECK(read_file(target, 3) == "new");
  CHECK(fs::status(target).permissions() == mode);
  CHECK(list_folder(folder.path()).size() == 1);
}

TEST_CASE("a temporary file that is kept is copied into a pipe") {
  const ScratchFolder folder;
  const std::filesystem::path pipe = folder.path() / "pipe";
  REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
  auto heard = std::async(std::launch::async, [&] { return read_file(pipe, 5); });
  const TemporaryFile temporary(pipe);
  std::ofstream(temporary.path()) << "video";
  temporary.keep();
  CHECK(heard.get() == "video");
  CHECK(std::filesystem::is_fifo(pipe));
}

}  // namespace yokotame::test
