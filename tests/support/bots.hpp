#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <thread>

#include "support/files.hpp"

namespace yokotame::test {

/// A bot that drops each piece as low as it can, for `good` questions. Before each later
/// answer it runs `fault`, a line of Python.
class TestBot {
 public:
  explicit TestBot(int good = 1'000'000, const std::string& fault = "pass") {
    folder_.add("bot.py", R"(import fcntl, json, os, sys, time
log = open(os.path.dirname(__file__) + "/starts", "a")
fcntl.flock(log, fcntl.LOCK_SH)
print(file=log, flush=True)
for asked, line in enumerate(sys.stdin):
    if asked >= )" + std::to_string(good) +
                              ": " + fault + R"(
    depths = [sum(y for x, y in each["cells"]) / 8 for each in json.loads(line)["placements"]]
    print(json.dumps({"values": depths, "terms": [{"depth": each - 1} for each in depths]}), flush=True)
)");
    folder_.add("starts", "");
  }

  std::string command() const { return "python3 -S " + (folder_ / "bot.py").string(); }
  std::size_t starts() const { return contents_of(folder_ / "starts").size(); }

  /// Waits a few seconds at most for every copy, and all that they have started, to be gone.
  bool has_ended() const {
    const int file = ::open((folder_ / "starts").c_str(), O_RDONLY | O_CLOEXEC);
    int tries = 500;
    while (::flock(file, LOCK_EX | LOCK_NB) != 0 && --tries > 0)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    ::close(file);
    return tries > 0;
  }
  /// Waits likewise for one to have started.
  bool has_started() const {
    for (int tries = 0; tries < 2000 && starts() == 0; ++tries)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return starts() > 0;
  }

 private:
  ScratchFolder folder_;
};

}  // namespace yokotame::test
