#include "platform/subprocess.hpp"

#include <system_error>

namespace yokotame {

struct Subprocess::Handles {};

Subprocess::Subprocess(const std::string& /*command*/) {
  throw std::system_error(std::make_error_code(std::errc::function_not_supported),
                          "WebAssembly cannot run a command");
}

// No Subprocess is ever made.
Subprocess::~Subprocess() = default;
bool Subprocess::exchange(std::string& /*input*/, std::string& /*output*/, Time /*wait*/) {
  return handles_ != nullptr;
}
std::optional<int> Subprocess::finish(Time /*wait*/) {
  handles_.reset();
  return std::nullopt;
}

}  // namespace yokotame
