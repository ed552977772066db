#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/window.hpp"

namespace yokotame::test::sharing {
namespace {

TEST_CASE(
    "a newer version's file is left exactly as it is, and this version's changes outlast the run") {
  const ScratchFolder home;
  const std::string scores = contents_of(source_path("tests/cases/faults/newer.scores"));
  const std::map<std::string, std::string> newer = {{"scores.txt", scores},
                                                    {"settings.txt", "yokotame-settings 99\n?"},
                                                    {"coach.txt", "yokotame-coach 99\n?"},
                                                    {"recent.txt", "yokotame-recent 99\n?"}};
  for (const auto& [name, bytes] : newer) home.add(name, bytes);
  {
    StoreWindow first(home);
    CHECK(contains(first.told, "from a newer Yokotame"));
    CHECK(contains(first.told, "your changes go to scores-version-2.txt"));
    first.store.add_score({"ABC", 100, 1, "a.movie"});
    first.store.settings().volume = 7;
    first.store.save_settings();
    first.store.add_try("d", true, false);
    first.store.add_recent_file(home / "a.movie");
  }
  StoreWindow later(home);
  CHECK(later.store.scores().best() == 100);
  CHECK(later.store.settings().volume == 7);
  CHECK(later.store.record_of_drill("d").passes == 1);
  CHECK(later.store.recent_files().size() == 1);
  for (const auto& [name, bytes] : newer) CHECK(contents_of(home / name) == bytes);

  remove_file(home / "scores.txt");
  CHECK(StoreWindow(home).store.scores().best() == 100);
}

TEST_CASE("a file that a newer version writes during the run is left too") {
  const ScratchFolder home;
  StoreWindow window(home);
  window.store.add_score({"ABC", 100, 1, "a.movie"});
  home.add("scores.txt", "yokotame-scores 99\n");
  window.store.add_score({"DEF", 200, 1, "b.movie"});
  CHECK(contents_of(home / "scores.txt") == "yokotame-scores 99\n");
  CHECK(StoreWindow(home).store.scores().entries().size() == 2);
}

TEST_CASE("a damaged file is set aside, and what was read from it before is written again") {
  const ScratchFolder home;
  StoreWindow window(home);
  window.store.add_score({"ABC", 100, 1, "a.movie"});
  home.add("scores.txt", "");
  window.store.add_score({"DEF", 200, 1, "b.movie"});
  CHECK(contains(window.told, "set aside as scores.txt.damaged"));
  CHECK(StoreWindow(home).store.scores().entries().size() == 2);
}

TEST_CASE("a change that could not be written goes in with the next, beside another window's") {
  const ScratchFolder home;
  StoreWindow a(home);
  make_folder(home / "coach.txt");
  a.store.add_try("d", true, false);
  CHECK(contains(a.told, "lasts until you quit"));
  CHECK(a.store.record_of_drill("d").tries == 1);
  remove_file(home / "coach.txt");
  StoreWindow(home).store.add_try("d", false, false);
  a.store.add_try("d", true, false);
  CHECK(StoreWindow(home).store.record_of_drill("d") == DrillRecord{3, 2, 2, 2});
}

TEST_CASE("windows that change one file at the same moment lose none of each other's changes") {
  constexpr int kWindows = 3;
  constexpr int kTries = 25;
  const ScratchFolder home;
  for (int i = 0; i < kWindows; ++i) {
    if (::fork() != 0) continue;
    StoreWindow window(home);
    for (int tries = 0; tries < kTries; ++tries) window.store.add_try("d", true, false);
    std::_Exit(window.told.empty() ? 0 : 1);
  }
  for (int i = 0, status = -1; i < kWindows; ++i) {
    ::wait(&status);
    CHECK(status == 0);
  }
  CHECK(StoreWindow(home).store.record_of_drill("d").tries == kWindows * kTries);
}

TEST_CASE("each window's settings and scores reach the file, and the other sees the scores") {
  const ScratchFolder home;
  StoreWindow a(home);
  StoreWindow b(home);
  a.store.settings().volume = 7;
  a.store.save_settings();
  b.store.settings().mute = true;
  b.store.save_settings();
  CHECK(a.store.add_score({"AAA", 100, 1, "a.movie"}) == 0);
  CHECK(b.store.add_score({"BBB", 50, 1, "b.movie"}) == 1);
  a.store.refresh();
  CHECK(a.store.scores().entries().size() == 2);
  CHECK(StoreWindow(home).store.settings() == Settings{.volume = 7, .mute = true});
}

}  // namespace
}  // namespace yokotame::test::sharing
