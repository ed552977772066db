#pragma once

#include <nlohmann/json.hpp>
#include <sys/types.h>

#include <array>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace yokotame::test {

using Words = std::vector<std::string>;

struct Ending {
  int status = 0;  ///< The exit status, or minus the signal that killed the program.
  std::string out;
  std::string err;
};

/// What a program finds around it.
struct Surroundings {
  std::string input{};  ///< All of standard input.
  std::string out{};    ///< A device for standard output, such as /dev/full.
  std::string err{};    ///< A device for standard error.
  std::string name{};   ///< What it is called by, if not its own path.
  /// If not negative, no file may grow past this many bytes, as on a full disk. What the program
  /// prints is spared.
  long room = -1;
};

/// The built program, running, with its output kept.
class Program {
 public:
  /// With `terminal`, standard error goes to that device instead. `input` is all of standard input.
  explicit Program(Words words, const std::string& terminal = "", std::string_view input = "");
  Program(Words words, const Surroundings& around);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  void send(int signal) const;
  Ending wait();

 private:
  ScratchFolder folder_;
  pid_t id_ = 0;
  std::array<int, 2> pipes_{};  // From its standard output and standard error.
};

Ending run_program(Words words);
/// Runs with room for only so many bytes in each file.
Ending run_on_full_disk(Words words, long room = 16);

/// Runs with --json added, requires success and silence on standard error, and parses the output.
nlohmann::json json_from(Words words);

/// Requires exit status 2 and no results, and returns the message.
std::string refusal_of(Words words);

}  // namespace yokotame::test
