#pragma once

#include <nlohmann/json.hpp>
#include <sys/types.h>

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

/// The built program, running, with its output going to files.
class Program {
 public:
  /// With `terminal`, standard error goes to that device instead. `input` is all of standard input.
  explicit Program(Words words, const std::string& terminal = "", std::string_view input = "");
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  void send(int signal) const;
  Ending wait();

 private:
  ScratchFolder folder_;
  pid_t id_ = 0;
};

Ending run_program(Words words);

/// Runs with --json added, requires success and silence on standard error, and parses the output.
nlohmann::json json_from(Words words);

/// Requires exit status 2 and no results, and returns the message.
std::string refusal_of(Words words);

}  // namespace yokotame::test
