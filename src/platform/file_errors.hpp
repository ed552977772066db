#pragma once

#include <fmt/format.h>

#include <system_error>

#include "platform/files.hpp"

/// The messages of files.hpp, which are the same on every system.
namespace yokotame {

/// `error` is a value of errno.
[[noreturn]] inline void fail_on_file(const std::filesystem::path& path, std::string_view verb,
                                      int error) {
  throw FileError(
      fmt::format("{}: cannot {}: {}", utf8(path), verb, std::generic_category().message(error)));
}

[[noreturn]] inline void fail_as_too_large(const std::filesystem::path& path,
                                           std::size_t max_bytes) {
  const int shift = max_bytes % (1U << 20) == 0 ? 20 : 0;
  throw FileError(fmt::format("{}: the file is larger than the limit of {} {}", utf8(path),
                              max_bytes >> shift, shift == 0 ? "bytes" : "MiB"));
}

}  // namespace yokotame
