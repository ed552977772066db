#pragma once

#include <memory>
#include <optional>
#include <string>

#include "platform/clock.hpp"

namespace yokotame {

/// A command of the system's shell, with pipes to its standard input and output. It and all that it
/// starts end with this, or with this program, however that ends.
class Subprocess {
 public:
  /// Throws std::system_error.
  explicit Subprocess(const std::string& command);
  Subprocess(const Subprocess&) = delete;
  Subprocess& operator=(const Subprocess&) = delete;
  ~Subprocess();

  /// Moves what it can of `input` to the command, and adds what that has written to `output`,
  /// waiting at most `wait` for either. Returns false once its output has ended.
  bool exchange(std::string& input, std::string& output, Time wait);
  /// Ends its input, and returns its exit status if it exits within `wait`.
  std::optional<int> finish(Time wait);

 private:
  struct Handles;

  std::unique_ptr<Handles> handles_;
};

}  // namespace yokotame
