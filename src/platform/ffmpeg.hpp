#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace yokotame {

/// A running ffmpeg with a pipe to its input. No shell sees its arguments. Failures throw
/// FileError.
class Ffmpeg {
 public:
  /// Messages call what it makes `name`.
  Ffmpeg(std::vector<std::string> arguments, std::string name);
  Ffmpeg(const Ffmpeg&) = delete;
  Ffmpeg& operator=(const Ffmpeg&) = delete;
  /// Stops it, unless it has finished.
  ~Ffmpeg();

  void write(std::span<const std::byte> bytes);
  /// Ends its input and waits for it to succeed.
  void finish();

 private:
  /// Returns whether it succeeded.
  bool close_and_wait();
  /// What it has written to standard error. Call it once it has ended.
  std::string take_messages();
  /// Throws if it failed. On a full disk it says so but exits with 0.
  void check(bool exited_well, std::string_view messages) const;
  [[noreturn]] void fail(std::string_view cause) const;

  std::string name_;
  int process_ = 0;
  int input_ = -1;
  int errors_ = -1;
};

}  // namespace yokotame
